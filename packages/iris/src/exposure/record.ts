import * as z from 'zod'
import type { Config } from '../config.ts'
import { providerSchema } from '../providers/spec.ts'

const names = z.array(z.string())

/** The settings that a session keeps for good. */
const termsSchema = z.looseObject({
  policy: z.enum(['adaptive', 'adaptive-code', 'adaptive-creator']),
  legacyInterface: z.boolean(),
  pinned: names,
  hidden: names,
  providers: z.array(providerSchema),
})

/** One session's file. Loose, so that what a later release added is written back. */
export const recordSchema = z.looseObject({
  version: z.number(),
  terms: termsSchema,
  /** The text of the `iris:capabilities` section. */
  cards: z.string(),
  /** The MCP servers that were connected when the cards were written. */
  servers: names,
  /** The tools in the first request, and the text of their prompt sections. */
  start: names,
  sections: z.record(z.string(), z.string()),
  /** In order. The first `sent` of them have been in a request. */
  reveals: z.array(z.looseObject({ tool: z.string(), at: z.number() })),
  sent: z.number(),
  /** For each later section, the call whose result carried it. */
  told: z.record(z.string(), z.string()),
  /** Set once the session has run with Iris off. What it saw then is never hidden again. */
  isReleased: z.boolean().optional(),
  meter: z.looseObject({ requests: z.number(), keptOut: z.number(), resent: z.number() }),
})

export type Terms = z.output<typeof termsSchema>
export type SessionRecord = z.output<typeof recordSchema>
export type Meter = Pick<SessionRecord['meter'], 'requests' | 'keptOut' | 'resent'>

const PRESET_POLICIES = new Map<string, Terms['policy']>([
  ['standard', 'adaptive'],
  ['ptc', 'adaptive-code'],
  ['code', 'adaptive-code'],
  ['cordis', 'adaptive-creator'],
])

/** The record of a session that has yet to begin, or none if its tools are to be preserved. */
export function newRecord(config: Config, preset: string): SessionRecord | undefined {
  const policy = config.policy === 'auto' ? PRESET_POLICIES.get(preset) : config.policy
  if (!policy || policy === 'preserve') return undefined
  const { legacyInterface, pinned, hidden, providers } = config
  return {
    version: 1,
    terms: { policy, legacyInterface, pinned, hidden, providers },
    cards: '',
    servers: [],
    start: [],
    sections: {},
    reveals: [],
    sent: 0,
    told: {},
    meter: { requests: 0, keptOut: 0, resent: 0 },
  }
}

/** A fork has what was revealed up to its last message, and a meter of its own. */
export function forkRecord(parent: SessionRecord, until: number): SessionRecord {
  const reveals = parent.reveals.filter(({ at }) => at <= until)
  const meter = { requests: 0, keptOut: 0, resent: 0 }
  return { ...structuredClone(parent), reveals, sent: reveals.length, meter }
}
