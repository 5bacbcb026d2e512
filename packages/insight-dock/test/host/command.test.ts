import { callTool, newParts } from '@dsh-quintet/testkit'
import { describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { DOCK, letPass, MINUTE, openTitles, pageOf, set } from '../dock.ts'

const SECRET = 'ask Lin about the pelican budget'

describeOn('/insight', {}, (runtime) => {
  const dsh = sharedDsh(runtime, DOCK)

  it('keeps the note from the model, its tools and the uploaded log until it is sent', async () => {
    const session = await dsh().session()
    await session.prompt('Work.')
    expect(await session.command(`/insight ${SECRET}`)).toMatchObject({ kind: 'success' })
    const tools = ['insight_list', 'insight_load', 'insight_withdraw']
    const { results } = await session.prompt(
      'Look.',
      ...tools.map((name) => callTool(name, { id: 'i-1' })),
    )
    expect(results[1]).toContain('This session has no note i-1')

    const sent = dsh()
      .model.requests.map(({ raw }) => raw)
      .join()
    // The command's reply shows that the log is among what was sent.
    expect(sent).toContain('Parked as i-1')
    expect(sent).not.toContain('pelican')
    expect(JSON.stringify(await session.events())).not.toContain('pelican')

    const send = () => pageOf(dsh(), session)('hear', { id: 'i-1' })
    const withdraw = callTool('insight_withdraw', { id: 'i-1' })
    const turn = await session.turn(send, withdraw, callTool('insight_load', { id: 'i-1' }))
    expect(JSON.stringify(newParts(turn.first))).toContain(SECRET)
    expect(turn.results[0]).toContain('Only they can close it')
    expect(JSON.parse(turn.results[1])).toMatchObject({ text: SECRET, consumed: true })
  })

  it('parks a note that does not expire or take the agent’s room', async () => {
    const session = await dsh().session()
    for (const number of [1, 2, 3, 4, 5, 6]) await session.command(`/insight note ${number}`)
    await pageOf(dsh(), session)('seen', { ids: ['i-1'] })
    letPass(dsh(), session, 10_000 * MINUTE)
    expect(await openTitles(dsh(), session)).toHaveLength(6)
  })

  it('names the cause of a refusal without repeating the note', async () => {
    const session = await dsh().session()
    const park = (text) => session.command(`/insight ${text}`)
    expect((await park(' ')).text).toContain('Write the note after the command')
    await expect(park('😀'.repeat(2_001))).rejects.toThrow('has 2001 characters; the limit is 2000')
    await set(dsh(), 'enabled', false)
    await expect(park(SECRET)).rejects.toThrow('turned off')
    expect(JSON.stringify(await session.events())).not.toContain('pelican')
  })
})
