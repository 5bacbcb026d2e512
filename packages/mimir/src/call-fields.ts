// What the inputs of the workbench's calls have in common.
import * as z from 'zod'
import { LIMITS } from './limits.ts'

/** An id, a path or a title. */
export const name = z
  .string()
  .max(LIMITS.name)
  .refine((text) => !text.includes('\0'), 'must not hold a NUL character')

export const inWorkspace = z.object({ workspace: name })
