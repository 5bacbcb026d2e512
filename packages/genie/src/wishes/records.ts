import type { LedgerFormat } from '@dsh-quintet/kit/ledger'
import * as z from 'zod'
import { LIMITS } from '../limits.ts'

const STAGES = ['queued', 'preparing', 'working', 'collecting', 'checking'] as const
export const OUTCOMES = ['local-only', 'no-change', 'stopped', 'failed', 'lost'] as const

const commit = z.string().regex(/^[0-9a-f]{40,64}$/)
const commandSchema = z.object({
  step: z.string(),
  argv: z.array(z.string()),
  code: z.number().or(z.string()),
  ms: z.number(),
})
const runSchema = z.object({
  exitCode: z.number().nullable(),
  timedOut: z.boolean(),
  output: z.string(),
})

/** A branch that the thread may work on. */
const lineSchema = z.object({
  name: z.string(),
  start: commit,
  /** The latest commit that is safe in the repository. */
  head: commit,
  ahead: z.number(),
  /** Where the user's branch stood when we last saw or set it. Null if there was none. */
  known: commit.nullable(),
  /** The branch that holds `head`: its own name, unless the user had moved or checked out that. */
  deliveredTo: z.string().optional(),
  published: z.object({ commit, pullRequest: z.string().optional() }).optional(),
})

const wishSchema = z.object({
  id: z.string(),
  /** Names its refs, under `refs/genie/`. */
  key: z.uuid(),
  title: z.string(),
  wish: z.string(),
  slug: z.string(),
  branch: z.string(),
  /** The branches that it was granted beside its own. */
  branches: z.array(z.string()),
  repo: z.string(),
  /** Where in the repository the asking session was. */
  subfolder: z.string().optional(),
  gitDir: z.string(),
  folder: z.string(),
  binding: z.object({
    remote: z.string().nullable(),
    base: z.string().nullable(),
    baseSource: z.enum(['dev', 'remote-head', 'named', 'local']),
  }),
  baseSha: commit,
  /** Where the user approved publishing to. */
  pushUrls: z.array(z.string()).optional(),
  setup: z.string(),
  check: z.string(),
  model: z.object({
    provider: z.string(),
    model: z.string(),
    reasoningEffort: z.string().optional(),
  }),
  tools: z.array(z.string()),
  askedBy: z.string(),
  at: z.number(),
  warnings: z.array(z.string()),
  /** What the last collection noticed about the work. */
  findings: z.array(z.string()).optional(),
  /** Follow-ups that the thread is not known to have read. */
  unread: z.array(z.string()).optional(),
  lines: z.array(lineSchema),
  state: z.enum([...STAGES, ...OUTCOMES]),
  lease: z.object({ pid: z.int(), bootedAt: z.number(), token: z.string() }).nullable(),
  /** Its thread, once there is one. */
  sessionId: z.string().nullable(),
  /** How the thread's last turn ended. */
  ending: z.string().nullable(),
  report: z.string(),
  error: z.string().nullable(),
  tokens: z.number(),
  rescued: z.boolean(),
  checked: z.object({ commit, atHead: runSchema, atBase: runSchema.optional() }).nullable(),
  /** Null while there is no copy. `holds` is what in it is nowhere else. */
  copy: z.object({ bytes: z.number(), holds: z.array(z.string()) }).nullable(),
  endedAt: z.number().nullable(),
  isUntold: z.boolean(),
  /** The id of its latest outcome in another plugin's inbox. */
  inboxItem: z.string().nullish(),
  verdict: z.enum(['merged', 'discarded']).nullable(),
})

const recordSchema = z.discriminatedUnion('op', [
  z.object({ op: z.literal('grant'), wish: wishSchema }),
  z.object({
    op: z.literal('update'),
    id: z.string(),
    at: z.number(),
    patch: wishSchema.partial(),
    commands: z.array(commandSchema).optional(),
  }),
])

export type Line = z.infer<typeof lineSchema>
export type Run = z.infer<typeof runSchema>
export type NewWish = z.infer<typeof wishSchema>
export type Wish = NewWish & { commands: z.infer<typeof commandSchema>[]; dropped: number }
export type WishPatch = Partial<NewWish>
export type WishRecord = z.infer<typeof recordSchema>

export interface Wishes {
  byId: Map<string, Wish>
  highest: number
}

export const isUnderWay = ({ state }: Pick<Wish, 'state'>): boolean =>
  STAGES.some((stage) => stage === state)
export const hasOutcome = (wish: Wish): wish is Wish & { state: (typeof OUTCOMES)[number] } =>
  !isUnderWay(wish)
export const hasMoved = ({ start, head }: Line): boolean => head !== start

export function warningsOf({ warnings, findings = [], unread = [], state }: NewWish): string[] {
  const dropped = isUnderWay({ state }) ? [] : unread
  return [
    ...warnings,
    ...findings,
    ...dropped.map((text) => `It ended before it took up this follow-up: ${JSON.stringify(text)}`),
  ]
}

/** They keep a wish's commits in the repository whatever becomes of its branches. */
export const refsOf = ({ key }: Pick<Wish, 'key'>): string => `refs/genie/${key}`

function reserve(wishes: Wishes, text: string): void {
  wishes.highest = Math.max(wishes.highest, Number(/W-(\d{1,9})\b/.exec(text)?.[1] ?? 0))
}

export const wishesFormat: LedgerFormat<WishRecord, Wishes> = {
  record: recordSchema,
  initial: () => ({ byId: new Map(), highest: 0 }),
  salvage: reserve,
  apply(wishes, record) {
    if (record.op === 'grant') {
      reserve(wishes, record.wish.id)
      wishes.byId.set(record.wish.id, { ...record.wish, commands: [], dropped: 0 })
      return
    }
    const wish = wishes.byId.get(record.id)
    if (!wish) return
    const commands = [...wish.commands, ...(record.commands ?? [])]
    const dropped = wish.dropped + Math.max(0, commands.length - LIMITS.evidence)
    wishes.byId.set(wish.id, {
      ...wish,
      ...record.patch,
      commands: commands.slice(-LIMITS.evidence),
      dropped,
    })
  },
}
