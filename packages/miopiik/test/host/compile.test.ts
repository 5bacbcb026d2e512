import { callTool, until } from '@dsh-quintet/testkit'
import { BOTH_LINES, describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { afterEach, expect, it } from 'vitest'
import {
  addLoop,
  contract,
  dispatch,
  inboxOf,
  json,
  pageOf,
  report,
  resetSettings,
  set,
  toldWith,
  withConfig,
} from '../miopiik.ts'

const INK = 'You are Ink'
const WEIGHTY = 'Pickup orders must be paid in advance, and we chose Tillpay for cards.'

describeOn('the compile pass', { lines: BOTH_LINES }, (runtime) => {
  const dsh = sharedDsh(runtime, withConfig({ conversationCompile: true }))
  const passes = () => dsh().model.marked(INK)
  const spendOf = async (session) => (await pageOf(dsh(), session)('board')).status.compile
  const outcome = (session) => until('the pass', async () => (await spendOf(session)).last)
  afterEach(() => resetSettings(dsh()))

  it('runs behind the next turn, and leaves cited candidates in the inbox and no fact', async () => {
    const session = await dsh().session()
    const answer = Promise.withResolvers()
    dsh().model.aside(INK, () => answer.promise)
    const before = passes().length
    await session.prompt(WEIGHTY, addLoop('Pick a card processor'))
    await until('the pass to begin', () => passes()[before])
    await session.prompt('ok')

    const output = {
      claims: [
        { claim: 'Pickups are prepaid', conf: 'high', evidence: 'U-1' },
        { claim: 'Invented', evidence: 'U-77' },
        'junk',
      ],
      answered: [{ loop: 'L-1', evidence: 'U-1' }],
      contradictions: [{ claim: 'Earlier it was cash', evidence: 'U-2' }],
    }
    answer.resolve(`Here:\n\`\`\`json\n${JSON.stringify(output)}\n\`\`\``)
    expect(await outcome(session)).toBe('ok:1:0')
    expect(await toldWith(session, `${WEIGHTY} Again.`)).toMatch(
      /Contradicts U-2[\s\S]*Pickups are prepaid/,
    )
    const { detail } = await json(session, 'ink_inbox', { action: 'open', id: 'I-1' })
    expect(detail).toBe('- Fact? Pickups are prepaid (U-1, high)\n- L-1 looks answered (U-1)')
    expect(await json(session, 'ink_status')).toMatchObject({
      facts: 0,
      loops: { active: 1 },
      compile: { sessionTokensToday: 20 },
    })
    expect((await session.command('/miopiik status')).text).toContain('20 in this session')
    expect(passes()).toHaveLength(before + 1)
  })

  it('skips trivial turns, and uses inkModel', async () => {
    await set(dsh(), 'inkModel', 'deepseek-official/deepseek-v4-pro')
    dsh().model.aside(INK, '{}')
    const session = await dsh().session()
    const before = passes().length
    await session.prompt('Thanks!')
    await session.prompt('好的，继续')
    await session.prompt(WEIGHTY)
    await outcome(session)
    expect(
      passes()
        .slice(before)
        .map(({ raw }) => JSON.parse(raw).model),
    ).toEqual(['deepseek-v4-pro'])
    expect(passes().at(-1).parts[0].text).toContain('Tillpay')
  })

  it.each([
    ['malformed', 'I would rather not.'],
    ['failed:', () => Promise.reject(new Error('overloaded'))],
  ])('falls back when it ends as %s', async (ending, reply) => {
    dsh().model.aside(INK, reply)
    const session = await dsh().session()
    await session.prompt(WEIGHTY)
    expect(await outcome(session)).toContain(ending)
    expect(await inboxOf(dsh(), session)).toEqual([])
    expect((await json(session, 'ink_recall', { query: 'Tillpay' })).hits[0].id).toBe('U-1')
  })

  it('makes no call past the daily budget, or when it is off', async () => {
    await set(dsh(), 'compileTokensPerDay', 500)
    const session = await dsh().session()
    const before = passes().length
    await session.prompt(WEIGHTY)
    expect(await outcome(session)).toBe('skipped:budget')
    await resetSettings(dsh())
    await set(dsh(), 'conversationCompile', false)
    await session.prompt(WEIGHTY)
    await session.prompt('And now?', callTool('ink_status'))
    expect(passes()).toHaveLength(before)
  })

  it('flags a job’s result that contradicts what the user was told', async () => {
    const session = await dsh().session()
    await session.prompt('Why?', 'It is the cache.')
    dsh().model.aside(
      '"report":',
      JSON.stringify({ contradictions: [{ claim: 'Not the cache', evidence: 'U-2' }] }),
    )
    await dispatch(dsh(), session, contract('Find the cause'), report('It is the rounding'))
    await expect
      .poll(async () => (await inboxOf(dsh(), session)).map(({ claim }) => claim))
      .toEqual(['Contradicts U-2: It is the rounding'])
  })
})
