import { setTimeout as sleep } from 'node:timers/promises'
import { callTool, keepsPrefix, promptBytes, type Reply, WebApp } from '@dsh-quintet/testkit'
import { printHeading, report } from '@dsh-quintet/testkit/measure'
import { execa } from 'execa'
import { installHosts } from './hosts.ts'

const EVERYDAY = 'bash read write edit grep glob skill todo_write ask_user_question'.split(' ')
const HIDDEN = ['wiki_note', 'web_fetch', 'grant_wish', 'subagent', 'latex_compile', 'create_goal']
const IDLE_MS = 30_000

printHeading('All five: requests')
await using hosts = await installHosts()
const [bare, five] = [await hosts.bare.start(), await hosts.five.start()]

// Genie offers its tools only in a repository.
const cwd = await five.workspace()
await execa('git', ['init', '--quiet', cwd])
const baseline = (await (await bare.session({ cwd })).prompt('Hello.')).first
const session = await five.session({ cwd })
const { first } = await session.prompt('Hello.')
console.log(`first request: ${promptBytes(first)} bytes; bare: ${promptBytes(baseline)}`)
report('first request, times bare', promptBytes(first) / promptBytes(baseline), { atMost: 1 })
const missing = EVERYDAY.filter(
  (tool) => baseline.tools.includes(tool) && !first.tools.includes(tool),
)
report('everyday tools that are hidden', missing.length, { atMost: 0 })

/** Each plugin's state changes again and again, and now and then a tool is revealed. */
function repliesFor(turn: number): Reply[] {
  const reveal = turn % 15 === 3 ? HIDDEN[(turn - 3) / 15] : undefined
  if (reveal) return [callTool('iris_activate', { capabilityId: reveal })]
  const calls = [
    callTool('insight_add', {
      title: `Gauge ${turn} drifts`,
      reason: 'Bad data',
      why_not_now: 'Later',
    }),
    callTool('ink_loops', { action: 'add', type: 'promise', text: `Check gauge ${turn}` }),
    callTool('ink_facts', { action: 'add', claim: `Pond ${turn} has a gauge` }),
    callTool('bash', { command: `echo ${turn}`, description: 'Count' }),
    callTool('wiki_note', { action: 'add_claim', text: `Pond ${turn} leaks` }),
  ]
  return [calls[turn % calls.length] ?? 'Done.']
}

const afterCompaction = new Set<number>()
let failures = 0
for (let turn = 2; turn <= 100; turn += 1) {
  const { results } = await session.prompt(`Turn ${turn}.`, ...repliesFor(turn))
  failures += results.filter((text) => text.startsWith('Error')).length
  if (turn !== 40 && turn !== 80) continue
  await session.compact()
  afterCompaction.add(five.model.steps(session.id).length)
}
const requests = five.model.steps(session.id)
const breaks = [...requests.keys()].filter(
  (index) => index > 0 && !keepsPrefix(requests.slice(index - 1, index + 1)),
)
const revealed = HIDDEN.filter(
  (tool) => !first.tools.includes(tool) && requests.at(-1)?.tools.includes(tool),
)
console.log(
  `100 turns: ${requests.length} requests, ${failures} refused calls, ${breaks.length} breaks`,
)
report('tools revealed along the way', revealed.length, { atLeast: HIDDEN.length })
const unexplained = breaks.filter((index) => !afterCompaction.has(index))
report('breaks of the prefix, other than at the two compactions', unexplained.length, { atMost: 0 })

await using app = await WebApp.open(five)
await app.prompt('Hello.', ...repliesFor(5))
const sent: string[] = []
for (const page of ['', 'Genie', 'Mimir']) {
  if (page) await app.page.getByRole('button', { name: page, exact: true }).click()
  await sleep(5_000)
  const note = (request: { url(): string }): unknown => sent.push(request.url())
  app.page.on('request', note)
  await sleep(IDLE_MS)
  app.page.off('request', note)
}
for (const url of sent) console.log(url)
report('requests from an idle chat, Genie page and workbench, in 30 s each', sent.length, {
  atMost: 0,
})
