import { homedir } from 'node:os'
import { join } from 'node:path'
import { readJson } from '@dsh-quintet/kit/files'
import * as z from 'zod'
import { OUTCOMES } from './records.ts'

const wishSchema = z.object({
  title: z.string(),
  branch: z.string(),
  repo: z.string(),
  at: z.number(),
  state: z.string().optional(),
  delivered: z.unknown().optional(),
})

export interface EarlierWish
  extends Pick<z.infer<typeof wishSchema>, 'title' | 'branch' | 'repo' | 'at'> {
  state: (typeof OUTCOMES)[number]
}

/** The original plugin's wishes, to look at. Their threads belong to its Bot team, so one unfinished is lost. */
export function earlierWishes(file = join(homedir(), '.omni', 'ui', 'genie.json')): EarlierWish[] {
  const wishes =
    readJson(file, z.object({ wishes: z.array(z.unknown()).default([]) }))?.wishes ?? []
  return wishes
    .flatMap((wish) => wishSchema.safeParse(wish).data ?? [])
    .map(({ state, delivered, ...wish }) => ({
      ...wish,
      state: OUTCOMES.find((outcome) => outcome === state) ?? (delivered ? 'local-only' : 'lost'),
    }))
}
