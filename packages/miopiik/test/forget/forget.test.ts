import { appendFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { reviseFact, validFacts } from '../../src/facts/facts.ts'
import { forget } from '../../src/forget/forget.ts'
import { openBranch } from '../../src/ink/branches.ts'
import { proposeFold } from '../../src/ink/folds.ts'
import { addLoop } from '../../src/ink/loops.ts'
import { deliver } from '../../src/ink/notes.ts'
import { advanceEpoch } from '../../src/ink/observe.ts'
import { recall } from '../../src/recall/recall.ts'
import { damageIn } from '../../src/store/damage.ts'
import { inherit } from '../../src/store/fork.ts'
import { beside, everythingIn, fact, filesIn, newDesk, say } from '../desk.ts'

const PRIVATE = 'My neighbour "Quillon" keeps\nthe spare key under the blue flowerpot.'
const stored = (desk) => everythingIn(desk.books.workspace.root)

describe('forget', () => {
  it('removes an utterance from every copy, clipped, quoted, forked, torn or indexed', async () => {
    const desk = newDesk({ detailInlineMaxChars: 10 })
    const fork = beside(desk, 'session-fork')
    await say(desk, `${PRIVATE} ${'More words follow here. '.repeat(40)}`, 'A reply that stays.')
    await advanceEpoch(desk)
    await proposeFold(desk, { turn: 1, messageId: 'm' })
    await fact(desk, 'There is a spare', {
      quote: 'the spare key under the blue flowerpot',
      scope: 'workspace',
    })
    await openBranch(desk, { label: 'keys', quotes: [PRIVATE, 'Quillon'] })
    await deliver(desk, {
      kind: 'preview',
      claim: 'Keys',
      question: 'So?',
      why: 'test',
      refs: ['U-1'],
      detail: `Said: ${PRIVATE}`,
    })
    await inherit(fork.books, desk.books, Date.now())
    appendFileSync(
      fork.books.fileOf('notes'),
      `{"id":"D-9","claim":${JSON.stringify(PRIVATE).slice(0, -3)}`,
    )
    const find = () =>
      recall(desk.books, { query: 'flowerpot Quillon', scope: 'workspace', limit: 20 })
    expect(await find()).not.toEqual([])

    expect(await forget(desk, 'U-1')).toBeGreaterThan(8)
    expect(stored(desk)).not.toMatch(/Quillon|flowerp/)
    expect(stored(desk)).toContain('A reply that stays.')
    expect(await find()).toEqual([])
    expect(await damageIn(desk.books)).toEqual([])
  })

  it('removes every version of a fact, and retires it and a loop', async () => {
    const desk = newDesk()
    await reviseFact(desk, await fact(desk, 'Pin: 4417', { scope: 'workspace' }), {
      claim: 'Pin: 9903',
    })
    await addLoop(desk, { text: '问问房东', type: 'promise' })
    await forget(desk, 'F-1')
    await forget(desk, 'L-1')
    expect(stored(desk)).not.toMatch(/Pin: |房东/)
    expect(await validFacts(desk)).toEqual([])
    expect((await desk.books.read('loops')).open.size).toBe(0)
  })

  it('removes a short Chinese sentence from the utterance that it was quoted from', async () => {
    const desk = newDesk()
    await say(desk, '记住：我住在幸福路8号。')
    await fact(desk, '住址', { quote: '我住在幸福路8号' })
    await forget(desk, 'F-1')
    expect(stored(desk)).not.toContain('幸福路')
  })

  it('deletes the detail that holds a long prompt', async () => {
    const desk = newDesk()
    await say(desk, `${'filler '.repeat(40_000)}Quillon`)
    expect(stored(desk)).toContain('Quillon')
    await forget(desk, 'U-1')
    expect(stored(desk)).not.toMatch(/Quillon|filler filler/)
  })

  it('leaves other sessions’ own words and the same id there as they are', async () => {
    const desk = newDesk()
    const other = beside(desk, 'session-bbbb')
    await say(desk, 'yes')
    await say(other, 'yes, and eyes')
    const before = filesIn(other.books.dir)
    await forget(desk, 'U-1')
    expect(filesIn(other.books.dir)).toEqual(before)
    expect(everythingIn(desk.books.dir)).not.toContain('yes')
    await expect(forget(desk, 'U-99')).rejects.toThrow('There is no U-99')
    await expect(forget(desk, '../x')).rejects.toThrow('There is no ../x')
  })
})
