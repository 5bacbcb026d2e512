import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { ROOT } from '@dsh-quintet/build/workspace'
import * as z from 'zod'

const turnSchema = z.object({
  id: z.string(),
  date: z.string(),
  speaker: z.string(),
  text: z.string(),
})
const querySchema = z.object({ query: z.string(), relevant: z.array(z.string()) })

export interface Conversation {
  turns: z.infer<typeof turnSchema>[]
  queries: z.infer<typeof querySchema>[]
}

const DIR = join(resolve(ROOT, process.env.QUINTET_DATA ?? '../shared/data'), 'recall/locomo')

function readLines<Row>(file: string, schema: z.ZodType<Row>): Row[] {
  const lines = readFileSync(join(DIR, file), 'utf8').trim().split('\n')
  return lines.map((line) => schema.parse(JSON.parse(line)))
}

/** Ends the benchmark, without failing it, where the data set is not at hand. */
export function conversations(): Conversation[] {
  if (!existsSync(DIR)) {
    console.log(`Skipped: there is no ${DIR}. Set QUINTET_DATA; docs/benchmarks.md has the format.`)
    process.exit()
  }
  return readdirSync(DIR)
    .filter((file) => file.endsWith('.turns.jsonl'))
    .map((file) => ({
      turns: readLines(file, turnSchema),
      queries: readLines(file.replace('.turns.', '.queries.'), querySchema),
    }))
}
