import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { callTool, type Dsh } from '@dsh-quintet/testkit'
import { printHeading, report } from '@dsh-quintet/testkit/measure'
import * as z from 'zod'
import { installHosts } from './hosts.ts'

const readingSchema = z.object({ heap: z.number(), files: z.number() })
type Reading = z.infer<typeof readingSchema>

/** Longer than the keep-alive of a connection, which would count as an open file. */
const SETTLE_MS = 10_000

async function afterHundredMore(dsh: Dsh, cwd: string): Promise<Reading> {
  for (let count = 0; count < 100; count += 1) {
    const session = await dsh.session({ cwd })
    const search = callTool('glob', { pattern: '*.md' })
    await session.prompt(`Is there a note on pond ${count}?`, search, 'There is none.')
  }
  await sleep(SETTLE_MS)
  return readingSchema.parse(await dsh.api.post('/gauge', {}))
}

async function growthOf(dsh: Dsh): Promise<Reading> {
  const cwd = await (await dsh.start()).workspace()
  const before = await afterHundredMore(dsh, cwd)
  const after = await afterHundredMore(dsh, cwd)
  await dsh.stop()
  return { heap: (after.heap - before.heap) / 1e6, files: after.files - before.files }
}

printHeading('All five: growth from the 100th to the 200th finished session')
const gauge = { id: 'gauge', name: join(import.meta.dirname, 'gauge.ts') }
await using hosts = await installHosts([{ insert: [gauge] }])
const bare = await growthOf(hosts.bare)
const five = await growthOf(hosts.five)
report('heap, in MB, against bare', five.heap, { atMost: Number(bare.heap.toFixed(2)) })
report('open files, against bare', five.files, { atMost: bare.files })
