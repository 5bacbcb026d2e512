import * as z from 'zod'

export const configSchema = z.object({
  enabled: z.boolean().default(true),
  maxOpen: z.int().min(1).max(50).default(5),
  ttlMinutes: z.int().min(1).max(1440).default(5),
  /** The two weaker strengths give no reason to write a first note. */
  injection: z.enum(['off', 'whenOpen', 'always', 'insist']).default('always'),
})

export type Config = z.output<typeof configSchema>
