// The workbench's calls for the reader.
import { call } from '@dsh-quintet/kit/contract'
import * as z from 'zod'
import { inWorkspace, name } from '../call-fields.ts'
import { LIMITS } from '../limits.ts'
import type { KeptPaper } from '../views.ts'

const text = z.string().trim().max(LIMITS.text)
const paper = inWorkspace.extend({ id: name })

export const readingCalls = {
  keptPaper: call(paper, { topics: ['wiki'] }).returns<KeptPaper>(),
  /** Adds to the paper's notes, whatever was written there meanwhile. */
  addPageNote: call(
    paper.extend({ page: z.int().min(1).max(99_999), quote: text, comment: text }),
  ).returns<void>(),
}
