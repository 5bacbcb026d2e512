import { clip, oneLine } from '@dsh-quintet/kit/text'
import * as z from 'zod'

export const sentence = z
  .string()
  .transform((text) => clip(oneLine(text), 300))
  .pipe(z.string().min(1))

export const citation = z.coerce
  .string()
  .transform((text) => /U-\d+/i.exec(text)?.[0].toUpperCase() ?? '')

/** A bad item costs only itself. */
export function listOf<Item>(item: z.ZodType<Item>): z.ZodType<Item[]> {
  return z
    .array(z.unknown())
    .default([])
    .transform((items) => items.flatMap((each) => item.safeParse(each).data ?? []))
}
