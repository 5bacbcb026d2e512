import { medianTimes, printHeading, report, timeMs } from '@dsh-quintet/testkit/measure'
import { configSchema } from '../src/config.ts'
import { addFact } from '../src/facts/facts.ts'
import { turnDay } from '../src/ink/briefings.ts'
import type { Desk } from '../src/ink/desk.ts'
import { dueFold, isFoldDue } from '../src/ink/folds.ts'
import { addLoop, settleLoop } from '../src/ink/loops.ts'
import { observePrompt, observeTurn } from '../src/ink/observe.ts'
import { recoverJobs } from '../src/jobs/recovery.ts'
import { agendaBlock } from '../src/prompt/agenda.ts'
import { factsBlock, rulesBlock } from '../src/prompt/facts.ts'
import { handoffBlock } from '../src/prompt/handoff.ts'
import { proseFrom } from './prose.ts'
import { scratchWorkspace } from './seed.ts'

const prose = proseFrom(2)

/** All that Ink does before and after one turn, apart from the compile pass. */
async function inkTurn(desk: Desk): Promise<void> {
  const turn = (await desk.books.read('observations')).turn + 1
  const said = { id: '', time: Date.now(), calls: [] }
  const prompt = { ...said, role: 'user' as const, text: prose(20) }
  const occasion = { verdicts: new Map(), prompt: prompt.text, previous: '' }
  await recoverJobs(desk, () => true)
  await dueFold(desk)
  await turnDay(desk)
  await handoffBlock(desk)
  await rulesBlock(desk, occasion)
  await factsBlock(desk, occasion)
  await agendaBlock(desk, prompt.text)
  await observePrompt(desk, turn, prompt)
  await observeTurn(desk, turn, [prompt, { ...said, role: 'assistant', text: prose(80) }])
  await isFoldDue(desk, 0)
}

/** Every tenth turn adds a fact, and opens and closes a loop. The first five facts are rules. */
async function grow(desk: Desk, turns: number): Promise<void> {
  for (let turn = 0; turn < turns; turn += 1) {
    await inkTurn(desk)
    if (turn % 10 !== 0) continue
    const source = turn < 50 ? 'user' : 'ink'
    await addFact(desk, { claim: prose(12), provenance: [], conf: 'mid', source, scope: 'session' })
    const { id } = await addLoop(desk, { text: prose(10), type: 'promise' })
    if (turn >= 50) await settleLoop(desk.books, id, { op: 'close', by: 'mind' })
  }
}

printHeading('MiOpIIk: the cost of a turn')
using young = scratchWorkspace()
using old = scratchWorkspace()
const config = configSchema.parse({})
const [short, long] = [young, old].map((workspace) => ({
  books: workspace.books('session'),
  config,
})) as [Desk, Desk]
await grow(short, 50)
await grow(long, 5_000)
const jobs = [short, long].map((desk) => () => timeMs(() => inkTurn(desk)))
const [early = 0, late = 0] = await medianTimes(41, jobs)
console.log(`After 50 turns ${early.toFixed(1)} ms, after 5,000 turns ${late.toFixed(1)} ms`)
report('times as much', late / early, { atMost: 1.2 })
