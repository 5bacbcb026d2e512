import { Dsh } from '@dsh-quintet/testkit'
import { BOTH_LINES, describeOn, runtimeOf } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { PROBE, probe, set } from './probe.ts'

/** A session that holds every kind of message that the kit writes. */
async function sessionWithOurMessages(dsh) {
  await set(dsh, 'state', 'Our state.')
  const session = await dsh.session()
  await probe(dsh, 'notice', { sessionId: session.id, text: 'Our notice.' })
  await session.callTool('probe_position')
  await session.turn(() => probe(dsh, 'steer', { sessionId: session.id, text: 'Our request.' }))
  return session
}

function expectOurMessages(value) {
  for (const text of ['Our state.', 'Our notice.', 'Our request.']) {
    expect(JSON.stringify(value)).toContain(text)
  }
}

describeOn('a session that holds our messages', { lines: BOTH_LINES }, (runtime) => {
  it('opens and goes on after the plugin is removed', async () => {
    await using dsh = await Dsh.install(runtime, PROBE)
    const session = await sessionWithOurMessages(await dsh.start())
    await dsh.stop()
    await dsh.removePlugin('@dsh-quintet/probe')
    await dsh.start()
    const { first } = await session.prompt('Still there?')
    expect(first.tools).not.toContain('probe_echo')
    expectOurMessages(first.parts)
  })
})

describeOn('a session from rc.8 that holds our messages', {}, (runtime) => {
  it('is readable after the upgrade, with the same message ids', async () => {
    await using dsh = await Dsh.install(runtimeOf('rc.8'), PROBE)
    const session = await sessionWithOurMessages(await dsh.start())
    const before = await probe(dsh, 'messages', { sessionId: session.id })
    await dsh.stop()
    dsh.runtime = runtime
    await dsh.start()
    expectOurMessages(await session.events())
    expect(await probe(dsh, 'messages', { sessionId: session.id })).toEqual(before)
  })
})
