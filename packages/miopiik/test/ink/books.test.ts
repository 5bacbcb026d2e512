import { describe, expect, it } from 'vitest'
import { proposeFold, recordReplacement } from '../../src/ink/folds.ts'
import { fitting, openItem, pendingItems } from '../../src/ink/inbox.ts'
import { addLoop, deskOfLoop, loopsElsewhere, settleLoop } from '../../src/ink/loops.ts'
import { deliver } from '../../src/ink/notes.ts'
import { advanceEpoch } from '../../src/ink/observe.ts'
import { agendaBlock } from '../../src/prompt/agenda.ts'
import { inherit } from '../../src/store/fork.ts'
import { beside, newDesk, say } from '../desk.ts'

const preview = (desk, claim, more, options) =>
  deliver(
    desk,
    { kind: 'preview', claim, question: 'So?', why: 'test', refs: ['U-1'], ...more },
    options,
  )
const tiers = async (desk) =>
  (await pendingItems(desk)).map(({ claim, tier }) => `${tier} ${claim}`)

describe('the inbox', () => {
  it('ranks by tier, replaces a loop’s pending preview, and demotes an old topic', async () => {
    const desk = newDesk()
    await addLoop(desk, { text: 'A', type: 'promise' })
    await preview(desk, 'blocked', {}, { blocking: true })
    await preview(desk, 'outdated', { loops: ['L-1'] })
    await preview(desk, 'linked', { loops: ['L-1'] })
    await preview(desk, 'new', { newConclusion: true })
    await preview(desk, 'other')
    expect(await tiers(desk)).toEqual(['T0 blocked', 'T1 linked', 'T2 new', 'T3 other'])
    await advanceEpoch(desk)
    expect(await tiers(desk)).toEqual(['T1 blocked', 'T2 linked', 'T3 other', 'T3 new'])
  })

  it('shows previews within inboxPreviewChars, and always one', async () => {
    const desk = newDesk({ inboxPreviewChars: 30 })
    for (const claim of ['aaaa', 'bbbb', 'cccc']) await preview(desk, claim)
    expect(await agendaBlock(desk, '')).toMatch(/cccc.*\n.*bbbb.*\n1 more/)
    expect(fitting(await pendingItems(desk), 0)).toHaveLength(1)
  })

  it('moves a detail over detailInlineMaxChars to the store, and opens it whole', async () => {
    const desk = newDesk({ detailInlineMaxChars: 200 })
    expect((await preview(desk, 'short', { detail: 'x'.repeat(200) })).detailRef).toBeNull()
    const detail = `See \`lineTotal\` in src/cart.ts for VAT. ${'x'.repeat(200)}`
    const note = await preview(desk, 'long', { detail })
    expect(note.detail).toHaveLength(120)
    expect(await openItem(desk, 'I-2')).toMatchObject({ detail, item: { status: 'unread' } })
    expect((await desk.books.read('details')).get(note.detailRef).entities).toEqual([
      'lineTotal',
      'src/cart.ts',
      'VAT',
    ])
  })
})

it('Ink’s tail moves into its head at inkTailLimit, and the head keeps to inkHeadMaxChars', async () => {
  const desk = newDesk({ inkTailLimit: 2, inkHeadMaxChars: 50 })
  for (const word of ['one', 'two', 'three']) await say(desk, word, 'ok')
  const { head, tail } = await desk.books.read('ink-context')
  expect(tail.map(({ text }) => text)).toEqual(['three', 'ok'])
  expect(head).toBe('- [user U-4] two\n- [assistant U-5] ok')
})

describe('loops of other sessions', () => {
  it('need their session only where the id is ambiguous', async () => {
    const desk = newDesk()
    await addLoop(beside(desk, 'session-bbbb'), { text: 'B', type: 'promise' })
    expect((await deskOfLoop(desk, 'L-1')).books.session).toBe('session-bbbb')
    await addLoop(beside(desk, 'session-cccc'), { text: 'C', type: 'promise' })
    await expect(deskOfLoop(desk, 'L-1')).rejects.toThrow('Name one: cccc, bbbb')
    expect((await deskOfLoop(desk, 'L-1', 'CC')).books.session).toBe('session-cccc')
    await expect(deskOfLoop(desk, 'L-1', '../x')).rejects.toThrow('no session with a ledger')
  })

  it('are listed once when a fork has a copy, and not once either copy is closed', async () => {
    const desk = newDesk()
    const [parent, fork] = [beside(desk, 'session-bbbb'), beside(desk, 'session-cccc')]
    await addLoop(parent, { text: 'B', type: 'promise' })
    await inherit(fork.books, parent.books, Date.now())
    expect(await loopsElsewhere(desk)).toHaveLength(1)
    expect(await loopsElsewhere(fork)).toEqual([])
    await settleLoop(fork.books, 'L-1', { op: 'close', by: 'mind' })
    expect(await loopsElsewhere(desk)).toEqual([])
  })
})

it('a second fold carries on all that Mind wrote in the first', async () => {
  const desk = newDesk()
  const archive = `We chose Postgres. ${'And more. '.repeat(2_000)}`
  await say(desk, 'One')
  await recordReplacement(desk, await proposeFold(desk, { turn: 1, messageId: 'a' }, archive), 9)
  await say(desk, 'Two')
  const second = await proposeFold(desk, { turn: 2, messageId: 'b' })
  expect(second.archive).toBe(`${archive}\n- [user U-4] Two\n- [assistant U-5] Noted.`)
})
