import type { Dsh } from '@dsh-quintet/testkit'
import { medianTimes, printHeading, report, timeMs } from '@dsh-quintet/testkit/measure'
import { installHosts } from './hosts.ts'

const BOOTS = 11
const PROMPTS = 41

/** From the launch to a page that logs in. */
async function boot(dsh: Dsh): Promise<number> {
  const ms = await timeMs(() => dsh.start())
  await dsh.stop()
  return ms
}

/** In a new session, from sending the prompt to its request reaching the model. */
async function firstRequest(dsh: Dsh, cwd: string): Promise<number> {
  const session = await dsh.session({ cwd })
  let arrival = 0
  const start = performance.now()
  await session.prompt('Hello.', () => {
    arrival = performance.now()
    return 'Done.'
  })
  return arrival - start
}

function compare(what: string, [bare = 0, five = 0]: number[], atMost: number): void {
  console.log(`${what}: ${five.toFixed()} ms; bare: ${bare.toFixed()} ms`)
  report(`${what}, times bare`, five / bare, { atMost })
}

printHeading('All five: speed')
await using hosts = await installHosts()
const both = [hosts.bare, hosts.five]
// The first start also lays out the home.
for (const dsh of both) await boot(dsh)
compare(
  'boot',
  await medianTimes(
    BOOTS,
    both.map((dsh) => () => boot(dsh)),
  ),
  1.15,
)

const prompts: (() => Promise<number>)[] = []
for (const dsh of both) {
  const cwd = await (await dsh.start()).workspace()
  prompts.push(() => firstRequest(dsh, cwd))
}
compare('prompt to first request', await medianTimes(PROMPTS, prompts), 1.5)
