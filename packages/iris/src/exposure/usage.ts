import type { LedgerFormat } from '@dsh-quintet/kit/ledger'
import * as z from 'zod'
import type { Catalogue } from '../catalogue/catalogue.ts'
import type { Config } from '../config.ts'
import { LIMITS } from '../limits.ts'
import type { Rules } from './rules.ts'

const usageSchema = z.discriminatedUnion('type', [
  z.object({ type: z.literal('began'), at: z.number(), session: z.string() }),
  z.object({ type: z.literal('used'), at: z.number(), session: z.string(), tool: z.string() }),
])

export type UsageRecord = z.infer<typeof usageSchema>
/** The tools that each of a workspace's sessions used, the latest session last. */
export type Usage = Map<string, Set<string>>

export const usageFormat: LedgerFormat<UsageRecord, Usage> = {
  record: usageSchema,
  initial: () => new Map(),
  apply(usage, record) {
    const tools = usage.get(record.session) ?? new Set()
    if (record.type === 'used') tools.add(record.tool)
    usage.delete(record.session)
    usage.set(record.session, tools)
    const [oldest = ''] = usage.keys()
    if (usage.size > LIMITS.recentSessions) usage.delete(oldest)
  },
}

/** What recent sessions used, most widely used first. */
export function recentTools(usage: Usage, sessions: number): string[] {
  const uses = [...usage.values()]
    .reverse()
    .slice(0, sessions)
    .flatMap((tools) => [...tools])
  return [...Map.groupBy(uses, (tool) => tool)]
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([tool]) => tool)
}

/** The core, plus as many of the recent tools, each with its group, as the budget holds. */
export function startingTools(
  core: string[],
  recent: string[],
  { catalogue, rules }: { catalogue: Catalogue; rules: Rules },
  budget: Config['recent']['bytes'],
): string[] {
  const start = new Set(core)
  let room = budget
  for (const name of recent) {
    const group = rules
      .groupOf(name)
      .flatMap((tool) => (start.has(tool) ? [] : (catalogue.tools.get(tool) ?? [])))
    const cost = group.reduce((sum, { bytes }) => sum + bytes, 0)
    if (cost > room || group.some((tool) => rules.isHiddenByUser(tool))) continue
    room -= cost
    for (const { capability } of group) start.add(capability.name)
  }
  return [...start]
}
