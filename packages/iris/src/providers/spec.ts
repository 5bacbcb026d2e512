import * as z from 'zod'
import { type Capability, toolNameOf } from '../catalogue/capability.ts'

const words = z.array(z.string())

const offerSchema = z.object({
  id: z.string().trim().min(1).max(200),
  kind: z.enum(['tool', 'skill']).default('tool'),
  name: z.string().optional(),
  description: z.string().default(''),
  whenToUse: z.string().optional(),
  /** A list, or a list for each language. */
  keywords: z.union([z.string(), words, z.record(z.string(), words)]).default([]),
  ptcCompatible: z.boolean().default(false),
  permissions: words.default([]),
})

export const providerSchema = z.object({
  id: z.string().trim().min(1).max(200),
  module: z.string().trim().min(1),
  config: z.unknown().optional(),
  capabilities: z.array(offerSchema).min(1).max(1_000),
})

export type Provider = z.output<typeof providerSchema>

/** A tool that a provider will register, as far as the config describes it. */
export interface Offer {
  provider: Provider
  capability: Capability
  whenToUse: string | undefined
  /** Why it cannot be activated in this session. */
  obstacle: string | undefined
}

function obstacleTo(offer: z.output<typeof offerSchema>, isCode: boolean): string | undefined {
  if (offer.kind === 'skill') return "Providers load tools only. Add the skill to DSH's own skills."
  if (isCode && !offer.ptcCompatible) return 'Code mode needs ptcCompatible: true in its config.'
  return undefined
}

export function offersOf(providers: Provider[], isCode: boolean): Offer[] {
  return providers.flatMap((provider) =>
    provider.capabilities.map((offer) => {
      const { kind, description, whenToUse } = offer
      const name = toolNameOf(offer.id.replace(/^skill:/, ''))
      const listed = typeof offer.keywords === 'string' ? [offer.keywords] : offer.keywords
      const keywords = [offer.name, ...Object.values(listed).flat(), whenToUse].join(' ')
      const capability = { id: `${kind}:${name}`, kind, name, description, keywords }
      return { provider, capability, whenToUse, obstacle: obstacleTo(offer, isCode) }
    }),
  )
}
