import { callTool, Dsh, keepsPrefix, newParts, promptBytes } from '@dsh-quintet/testkit'
import { BOTH_LINES, describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { beforeEach, expect, it } from 'vitest'
import { addNote, DOCK, draft, pageOf, park, resetSettings, set } from '../dock.ts'

const CRITERION = 'park it with insight_add'
const INSISTENCE = 'In every turn, look for one'

describeOn('what reaches the model', {}, (runtime) => {
  const dsh = sharedDsh(runtime, DOCK)
  beforeEach(() => resetSettings(dsh()))

  it.each([
    ['off', { criterion: false, insistence: false, reminder: false }],
    ['whenOpen', { criterion: false, insistence: false, reminder: true }],
    ['always', { criterion: true, insistence: false, reminder: true }],
    ['insist', { criterion: true, insistence: true, reminder: true }],
    [undefined, { criterion: true, insistence: false, reminder: true }],
  ])('follows the strength %s', async (strength, expected) => {
    if (strength) await set(dsh(), 'injection', strength)
    const { first, last } = await (await dsh().session()).prompt('Work.', park())
    expect({
      criterion: first.system.includes(CRITERION),
      insistence: first.system.includes(INSISTENCE),
      reminder: newParts(last).some(({ text }) => text.includes('Open notes')),
    }).toEqual(expected)
  })

  it('adds at most 2,500 bytes to the first request, at the highest strength', async () => {
    await set(dsh(), 'injection', 'insist')
    await using bare = await Dsh.install(runtime, { tarballs: [] })
    const firstBytes = async (dsh) => promptBytes((await (await dsh.session()).prompt('Hi.')).first)
    const added = (await firstBytes(dsh())) - (await firstBytes(await bare.start()))
    expect(added).toBeGreaterThan(1_000)
    expect(added).toBeLessThanOrEqual(2_500)
  })

  it('gives the reason for a close on the next turn, once, without waking the agent', async () => {
    await set(dsh(), 'injection', 'off')
    const session = await dsh().session()
    const close = async () => {
      await pageOf(dsh(), session)('close', { id: 'i-1', reason: 'Already {{known}}.' })
      return 'Done.'
    }
    await session.prompt('Work.', park(), close)
    await dsh().restart()
    expect(dsh().model.steps(session.id)).toHaveLength(2)

    await session.prompt('Next.')
    const { first } = await session.prompt('And next.')
    expect(first.parts.filter(({ text }) => text.includes('Already {{known}}.'))).toHaveLength(1)
  })

  it('drops a request that Stop left waiting when the note is closed, and never doubles one', async () => {
    const session = await dsh().session()
    const page = pageOf(dsh(), session)
    const ids = [await addNote(session, 'One'), await addNote(session, 'Two')]
    dsh().model.next(() => new Promise(() => {}))
    await dsh().api.send(session.id, 'A long task.')
    await expect.poll(() => dsh().model.steps(session.id)).toHaveLength(5)
    for (const id of ids) await page('hear', { id })
    await dsh().api.request('session', 'cancel', { sessionId: session.id })
    await session.idle()

    await page('close', { id: 'i-1' })
    const { first } = await session.turn(() => page('hear', { id: 'i-2' }))
    expect(JSON.stringify(first.parts).match(/hear more about your note i-\d/g)).toEqual([
      'hear more about your note i-2',
    ])
  })

  it('only ever adds to the request, through a note’s whole life', async () => {
    const session = await dsh().session()
    const page = pageOf(dsh(), session)
    const [one, two] = [await addNote(session, 'One'), await addNote(session, 'Two')]
    await session.turn(() => page('hear', { id: one }), callTool('insight_load', { id: one }))
    await page('close', { id: two, reason: 'No.' })
    await set(dsh(), 'injection', 'insist')
    const { first } = await session.prompt('Go on.')
    expect(JSON.stringify(newParts(first))).toContain(INSISTENCE)
    expect(keepsPrefix(dsh().model.steps(session.id))).toBe(true)
  })

  it('quotes a title, so that it cannot pass for a line of ours', async () => {
    const { last } = await (await dsh().session()).prompt('Work.', park('A\ni-9 "B"'))
    expect(newParts(last).at(-1).text).not.toMatch(/^i-9/m)
  })
})

describeOn('headless', { lines: BOTH_LINES }, (runtime) => {
  it('has the tools and the guidance', async () => {
    await using dsh = await Dsh.install(runtime, { ...DOCK, profile: 'headless' })
    dsh.model.next(park(), callTool('insight_load', { id: 'i-1' }), 'All done.')
    expect(await dsh.headless('Fix the dates.', await dsh.workspace())).toContain('All done.')
    const last = dsh.model.steps().at(-1)
    expect(last.system).toContain(CRITERION)
    const loaded = JSON.parse(newParts(last)[0].text)
    expect(loaded).toMatchObject(draft())
    expect(loaded.excerpt[0]).toEqual({ role: 'user', text: 'Fix the dates.' })
  })
})
