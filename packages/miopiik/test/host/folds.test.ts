import { callTool, Dsh } from '@dsh-quintet/testkit'
import { BOTH_LINES, describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { afterEach, expect, it } from 'vitest'
import { addLoop, json, recordsOf, resetSettings, set, toldWith, withConfig } from '../miopiik.ts'

const long = (topic) => `About ${topic}. ${'Lots of background. '.repeat(300)}END-${topic}`
const fold = (action, more) => callTool('ink_fold', { action, ...more })
const nextRequest = async (session) => JSON.stringify((await session.prompt('Go on.')).first.prompt)

describeOn('folding', { lines: BOTH_LINES }, (runtime) => {
  const dsh = sharedDsh(runtime, withConfig())
  afterEach(() => resetSettings(dsh()))

  it('replaces the history up to the proposal with the approved archive, and keeps later turns', async () => {
    const session = await dsh().session()
    await session.prompt(long('zebras'), addLoop('Count the stripes'))
    await session.prompt(long('lions'), callTool('ink_epoch', { action: 'advance' }))
    expect(await toldWith(session, 'A turn after the proposal.')).toContain('Fold A-1')

    const archive = `We talked about {{zebras}}. L-1 is still open.`
    const { results, last } = await session.prompt(
      'Fold.',
      fold('review', { archive: 'Too short' }),
      fold('approve', { archive: 'This one forgets the loop.' }),
      fold('approve', { archive }),
    )
    expect(JSON.parse(results[0]).problems).toHaveLength(2)
    expect(results[1]).toContain('leaves out L-1')
    expect(JSON.parse(results[2])).toMatchObject({ settled: true, scheduled: true })
    expect(JSON.parse(results[2]).legend).toMatch(
      /An epoch numbers a topic.*Applied means approved/,
    )
    expect(last.raw).toContain('END-zebras')

    const request = await nextRequest(session)
    expect(request).not.toContain('END-zebras')
    expect(request).toMatch(
      /We talked about \{\{zebras\}\}[\s\S]*END-lions[\s\S]*A turn after the proposal/,
    )
    expect(dsh().model.requests.filter(({ purpose }) => purpose === 'compaction')).toEqual([])
    expect(recordsOf(session, 'folds').at(-1)).toMatchObject({
      op: 'apply-late',
      appliedSeq: expect.any(Number),
    })

    await session.prompt('Once more.', fold('propose'), fold('approve'))
    const second = await nextRequest(session)
    expect(second).not.toContain('END-lions')
    expect(second).toMatch(
      /We talked about[\s\S]*About lions[\s\S]*A turn after the proposal[\s\S]*Count the stripes/,
    )
  })

  it('proposes a fold for a long context, which changes nothing until it is approved', async () => {
    await set(dsh(), 'foldAtTokens', 2_000)
    const session = await dsh().session()
    await session.prompt(long('zebras'))
    expect(await toldWith(session, long('lions'))).toBe('')
    expect(await toldWith(session, 'And?')).toContain('Fold A-1')
    await json(session, 'ink_fold', { action: 'reject', reason: 'Not now' })
    expect(await nextRequest(session)).toContain('END-zebras')
    expect((await json(session, 'ink_fold', { action: 'list' })).proposals).toMatchObject([
      { status: 'rejected', covered: 4, total: 4 },
    ])
  })

  it('tells Mind when DSH would not replace the history', async () => {
    const session = await dsh().session()
    await session.prompt('Hi.')
    await session.prompt(
      'Fold.',
      fold('propose', { archive: 'Longer than the history. '.repeat(200) }),
      fold('approve'),
    )
    expect(await toldWith(session, 'Go on.')).toContain('A-1 left the context unchanged')
  })
})

describeOn('folding without compaction', {}, (runtime) => {
  it('records the fold, and says that the context is unchanged', async () => {
    const off = ['compaction-basic', 'command-compact'].map((id) => ({ id, disabled: true }))
    await using dsh = await Dsh.install(runtime, { ...withConfig({}, ...off), profile: 'headless' })
    const cwd = await dsh.workspace()
    await dsh.headless(long('zebras'), cwd)
    dsh.model.next(fold('propose'), fold('approve'))
    await dsh.headless('Fold.', cwd, ['--session-id', dsh.model.steps()[0].sessionId])
    expect(dsh.model.steps().at(-1).raw).toContain(
      'the context is unchanged: this session has no compaction',
    )
  })
})
