import { call } from '@dsh-quintet/kit/contract'
import * as z from 'zod'
import { inWorkspace, name } from '../call-fields.ts'
import type { ResultTable } from '../metrics/table.ts'
import type { Snippet } from '../views.ts'
import { plotSchema } from './recipe.ts'

export const numberCalls = {
  table: call(
    inWorkspace.extend({
      projectId: name.optional(),
      ids: z.array(name).min(1).max(1_000),
      metrics: z.array(name).max(100),
      asMacros: z.boolean(),
      /** By metric: the options of `\metric`, or `best=none`. */
      options: z.record(name, name).optional(),
    }),
    { topics: ['wiki'] },
  ).returns<ResultTable>(),
  /** Draws it into the project's paper. */
  plot: call(inWorkspace.extend({ projectId: name, plot: plotSchema }), {
    isSlow: true,
  }).returns<Snippet & { file: string; relPath: string }>(),
}
