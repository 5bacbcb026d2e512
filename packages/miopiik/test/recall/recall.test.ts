import { rmSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { invalidateFact } from '../../src/facts/facts.ts'
import { openBranch } from '../../src/ink/branches.ts'
import { addNote } from '../../src/ink/notes.ts'
import { readBack, recall } from '../../src/recall/recall.ts'
import { inherit } from '../../src/store/fork.ts'
import { beside, fact, newDesk, say, setClock } from '../desk.ts'

const find = (desk, request) => recall(desk.books, { scope: 'session', limit: 20, ...request })
const ids = async (desk, request) => (await find(desk, request)).map(({ id }) => id)

describe('recall', () => {
  it('finds every kind, and a detail by words deep inside it', async () => {
    const desk = newDesk()
    await say(desk, 'The zebra crossing is broken.')
    const zebra = await fact(desk, 'Zebras are striped')
    await openBranch(desk, { label: 'zebra-fix' })
    const detail = `${'filler '.repeat(2_000)}the zebra hides in paint.ts ${'filler '.repeat(2_000)}`
    const note = await addNote(desk, {
      kind: 'absorb',
      claim: 'Zebra notes',
      why: 'test',
      refs: [],
      loops: ['L-2'],
      detail,
    })
    const hits = await find(desk, { query: 'zebra' })
    expect(new Set(hits.map(({ kind }) => kind))).toEqual(
      new Set(['utterance', 'fact', 'branch', 'note', 'detail']),
    )
    expect(hits.find(({ kind }) => kind === 'detail').text).toContain('zebra hides')
    expect((await ids(desk, { loop: 'L-2' })).toSorted()).toEqual(
      [note.detailRef, 'D-1'].toSorted(),
    )
    expect(await ids(desk, { entity: 'PAINT.ts' })).toEqual([note.detailRef])
    expect(await ids(desk, { branch: 'B-1' })).toEqual(['B-1'])

    const first = await readBack(desk.books, note.detailRef, 0)
    expect(first.nextOffset).toBe(12_000)
    expect(first.text + (await readBack(desk.books, note.detailRef, 12_000)).text).toBe(
      detail.slice(0, 24_000),
    )
    await invalidateFact(desk, zebra)
    expect(await ids(desk, { query: 'zebra' })).not.toContain('F-1')
  })

  it('brings the answer along with the question that had the words, in Chinese too', async () => {
    const desk = newDesk()
    await say(desk, 'Hello', 'Hi')
    await say(desk, 'Unrelated', 'Indeed')
    await say(desk, '数据库选哪个好？', 'PostgreSQL，因为要用事务。')
    expect((await ids(desk, { query: '我们选了什么数据库' })).slice(0, 2).toSorted()).toEqual([
      'U-7',
      'U-8',
    ])
  })

  it('prefers the day that the query names, and filters by day', async () => {
    const desk = newDesk()
    for (const month of ['01', '02', '03']) {
      setClock(`2026-${month}-10T12:00Z`)
      await say(beside(desk, `session-${month}`), 'We deployed the shop.')
    }
    const sessions = async (request) =>
      (await find(desk, { scope: 'workspace', ...request })).map((hit) => hit.session)
    expect((await sessions({ query: 'What was deployed in February 2026?' }))[0]).toBe('session-02')
    expect(new Set(await sessions({ query: 'deployed', sinceDay: 20_520 }))).toEqual(
      new Set(['session-03']),
    )
  })

  it('covers other sessions only on request, a fork’s copy once, and a deleted one no more', async () => {
    const desk = newDesk()
    const [other, fork] = [beside(desk, 'session-bbbb'), beside(desk, 'session-cccc')]
    await say(other, 'The zebra is loose.', '')
    await inherit(fork.books, other.books, Date.now())
    const everywhere = { query: 'zebra', scope: 'workspace' }
    expect(await find(desk, everywhere)).toMatchObject([{ id: 'U-1', session: 'session-bbbb' }])
    expect(await find(desk, { query: 'zebra' })).toEqual([])
    for (const { books } of [other, fork]) rmSync(books.dir, { recursive: true })
    expect(await find(desk, everywhere)).toEqual([])
  })
})
