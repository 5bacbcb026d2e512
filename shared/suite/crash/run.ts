import { randomInt } from 'node:crypto'
import { parseArgs } from 'node:util'
import { findRuntimes } from '@dsh-quintet/testkit'
import * as z from 'zod'
import { checkReceipts, checkSessionsOpen } from './checks.ts'
import { faultOf, playRound } from './round.ts'
import { startTarget } from './target.ts'
import type { Workload } from './workload.ts'

const count = z.coerce.number().int().min(1)
const optionsSchema = z.object({
  rounds: count.default(200),
  first: count.default(1),
  seed: count.default(randomInt(1, 1e9)),
  bare: z.boolean().default(false),
})

const text = { type: 'string' } as const
const { values } = parseArgs({
  options: { rounds: text, first: text, seed: text, bare: { type: 'boolean' } },
})
const options = optionsSchema.safeParse(values)
if (!options.success) throw new Error(z.prettifyError(options.error))
const { rounds, first, seed, bare } = options.data

const [runtime] = await findRuntimes()
if (runtime.line !== '0.2') throw new Error('The crash test needs DSH 0.2.')
await using target = await startTarget(runtime, bare)
console.log(`${rounds} rounds with seed ${seed}, on ${bare ? 'bare DSH' : 'all five plugins'}`)

const opened = new Set<string>()
const passed: Workload[] = []
for (let round = first; round < first + rounds; round += 1) {
  const title = `Round ${round}, ${faultOf(round)[0]}`
  try {
    const { workload, evidence } = await playRound(target, seed, round, opened)
    passed.push(workload)
    console.log(`${title}: ${evidence}; ${workload.receipts.length} records kept`)
  } catch (error) {
    process.exitCode = 1
    const replay = `--seed ${seed} --first ${round} --rounds 1${bare ? ' --bare' : ''}`
    console.error(`${title} FAILED.`, error, `\n${target.dsh.output.slice(-3_000)}`)
    console.error(`Replay it with: npm run crash -- ${replay}`)
    await target.dsh.restart('SIGKILL')
  }
}

// No later fault may have cost an earlier round anything.
await target.dsh.restart('SIGKILL')
for (const workload of passed) await checkReceipts(workload)
opened.clear()
await checkSessionsOpen(target.dsh, opened)
const records = passed.flatMap(({ receipts }) => receipts).length
console.log(
  `${passed.length} of ${rounds} rounds passed: ${records} records kept, ${opened.size} sessions open.`,
)
