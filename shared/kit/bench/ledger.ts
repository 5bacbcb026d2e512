import { mkdtempDisposable, readFile, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { medianTimes, printHeading, report, timeMs } from '@dsh-quintet/testkit/measure'
import * as z from 'zod'
import { Ledger, type LedgerFormat } from '../src/ledger/index.ts'

// Shaped like a plugin's ledger: several kinds of record, validated and folded into a map.
const stamp = { id: z.string().regex(/^n-\d+$/), at: z.number(), session: z.string() }
const record = z.discriminatedUnion('type', [
  z.object({ type: z.literal('added'), ...stamp, title: z.string(), text: z.string() }),
  z.object({ type: z.literal('ended'), ...stamp, how: z.enum(['closed', 'expired']) }),
])
type Entry = z.infer<typeof record>
type State = Map<string, Entry>

const format: LedgerFormat<Entry, State> = {
  record,
  initial: () => new Map(),
  apply: (state, entry) => void state.set(entry.id, entry),
}

function entry(index: number): Entry {
  const common = { id: `n-${index >> 1}`, at: Date.now(), session: `session-${index >> 6}` }
  const text = `Why note ${index} matters, in a sentence or two. 这条见解为什么重要。`
  return index % 2
    ? { type: 'ended', ...common, how: 'closed' }
    : { type: 'added', ...common, title: `Note ${index}`, text }
}

await using dir = await mkdtempDisposable(join(tmpdir(), 'quintet-bench-'))

async function fileOf(count: number): Promise<string> {
  const file = join(dir.path, `${count}.jsonl`)
  const lines = Array.from({ length: count }, (_, index) => `${JSON.stringify(entry(index))}\n`)
  await writeFile(file, lines.join(''))
  return file
}

async function readAndParse(file: string): Promise<void> {
  for (const line of (await readFile(file, 'utf8')).split('\n')) if (line) JSON.parse(line)
}

const afterCollecting = (work: () => unknown) => (): Promise<number> => {
  globalThis.gc?.()
  return timeMs(work)
}

function appendTo(file: string): () => Promise<number> {
  const ledger = new Ledger(file, format)
  return () => timeMs(() => ledger.update(({ size }) => ({ append: [entry(2 * size)], result: 0 })))
}

printHeading('Ledger')
const [small, large] = [await fileOf(1_000), await fileOf(100_000)]
const [baseline = 0, open = 0] = await medianTimes(15, [
  afterCollecting(() => readAndParse(large)),
  afterCollecting(() => new Ledger(large, format).read()),
])
console.log(`100,000 records: read and parse ${baseline.toFixed(0)} ms, open ${open.toFixed(0)} ms`)
report('open ÷ read and parse', open / baseline, { atMost: 3 })

const [few = 0, many = 0] = await medianTimes(300, [appendTo(small), appendTo(large)])
console.log(`Append: ${few.toFixed(2)} ms at 1,000 records, ${many.toFixed(2)} ms at 100,000`)
report('append at 100,000 ÷ at 1,000', many / few, { atMost: 1.2 })
