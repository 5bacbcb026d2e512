import type { Dsh, Session } from '@dsh-quintet/testkit'
import {
  medianTimes,
  percentile,
  printHeading,
  report,
  spreadOf,
  timeMs,
} from '@dsh-quintet/testkit/measure'
import { installHosts, repository } from './hosts.ts'

const RUNS = 9
const BOOTS = 5
const PROMPTS = 21

/** Bare DSH's time, and that of all five. */
type Times = number[]

/** From the launch to a page that logs in. */
async function boot(dsh: Dsh): Promise<number> {
  await dsh.stop()
  return timeMs(() => dsh.start())
}

/** From sending a prompt to its request reaching the model. */
async function promptToRequest(session: Session): Promise<number> {
  let arrival = 0
  const start = performance.now()
  await session.prompt('Hello.', () => {
    arrival = performance.now()
    return 'Done.'
  })
  return arrival - start
}

/** Each run has processes and repositories of its own. */
async function run(both: Dsh[]): Promise<Record<'boot' | 'cold' | 'first' | 'later', Times>> {
  const boots = both.map((dsh) => () => boot(dsh))
  const bootTimes = await medianTimes(BOOTS, boots)
  const firstTurns: (() => Promise<number>)[] = []
  const laterTurns: (() => Promise<number>)[] = []
  const cold: Times = []
  for (const dsh of both) {
    const cwd = await repository(dsh)
    const session = await dsh.session({ cwd })
    cold.push(await promptToRequest(session))
    firstTurns.push(async () => promptToRequest(await dsh.session({ cwd })))
    laterTurns.push(() => promptToRequest(session))
  }
  const first = await medianTimes(PROMPTS, firstTurns)
  const later = await medianTimes(PROMPTS, laterTurns)
  for (const dsh of both) await dsh.stop()
  return { boot: bootTimes, cold, first, later }
}

function compare(what: string, runs: Times[], atMost?: number): void {
  const ratios = runs.map(([bare = 0, five = 0]) => five / bare)
  const [bare, five] = [0, 1].map((host) => spreadOf(runs.map((times) => times[host] ?? 0)))
  console.log(`${what}: ${five} ms; bare: ${bare} ms; ratio: ${spreadOf(ratios, 2)}`)
  if (atMost) report(`${what}, times bare`, percentile(ratios, 0.5), { atMost })
}

printHeading('All five: speed')
await using hosts = await installHosts()
const both = [hosts.bare, hosts.five]
// The first start also lays out the home.
for (const dsh of both) await (await dsh.start()).stop()
const runs: Awaited<ReturnType<typeof run>>[] = []
while (runs.length < RUNS) runs.push(await run(both))

const timesOf = (measure: keyof (typeof runs)[number]): Times[] => runs.map((one) => one[measure])
compare('boot', timesOf('boot'), 1.1)
compare('prompt to request, in a new session', timesOf('first'), 1.25)
compare('prompt to request, in later turns', timesOf('later'), 1.1)
// It shows work that was only moved out of the others.
compare('prompt to request, the first after a boot', timesOf('cold'))
