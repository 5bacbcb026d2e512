import { Session, tarballOf } from '@dsh-quintet/testkit'
import { describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { beforeAll, expect, it } from 'vitest'
import { FIVE, useOnWeb, withPlugins } from './five.ts'

const packageOf = (plugin) => `@dsh-quintet/${plugin}`

describeOn('removal from all five, installed in reverse', { needs: ['sandbox'] }, (runtime) => {
  const dsh = sharedDsh(runtime, withPlugins(FIVE.toReversed()))
  let used = null
  let absent = null
  beforeAll(async () => {
    used = await useOnWeb(dsh())
  })

  async function restartWithout(plugins) {
    await dsh().stop()
    if (absent) await dsh().addPlugin(tarballOf(absent))
    await dsh().removePlugin(...plugins.map(packageOf))
    absent = plugins[0]
    await dsh().start()
    for (const plugin of plugins) {
      await expect(dsh().api.post(`/quintet/${plugin}/settings.read`, {})).rejects.toThrow(/40[45]/)
    }
  }

  async function expectSessionsToOpen() {
    const { session, children } = used
    const logOf = async (...address) => JSON.stringify(await dsh().api.events(...address))
    expect(await logOf(children.genie.sessionId)).toContain('It is written.')
    expect(await logOf(children.miopiik.sessionId, session.id)).toContain('There is one pond.')
    expect(await logOf(children.mimir.sessionId, session.id)).toContain('A sound plan.')
    const { first } = await session.prompt('Still there?')
    expect(JSON.stringify(first.parts)).toMatch(/Do it all\..*Local branch/)
  }

  it.each(FIVE)('of %s leaves the others working and every session readable', async (plugin) => {
    await restartWithout([plugin])
    await expectSessionsToOpen()
    await useOnWeb(
      dsh(),
      FIVE.filter((other) => other !== plugin),
    )
  })

  it('of all leaves every session readable, and a thread able to go on', async () => {
    await restartWithout(FIVE)
    await expectSessionsToOpen()
    const thread = new Session(dsh(), used.children.genie.sessionId, '')
    expect(JSON.stringify((await thread.prompt('And you?')).first.parts)).toContain(
      'It is written.',
    )
  })
})
