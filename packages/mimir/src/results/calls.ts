// The workbench's call for result files.
import { call } from '@dsh-quintet/kit/contract'
import * as z from 'zod'
import { inWorkspace, name } from '../call-fields.ts'
import type { Change, Spread } from './changes.ts'
import type { Labels } from './experiment.ts'

/** Where a metric comes from. */
export interface SourceView {
  metric: string
  path: string
  key: string
  /** What finds its row. */
  labels: Labels
  spread?: Spread
}

export interface RefreshedRun {
  id: string
  name: string
  changes: Change[]
  /** These metrics keep their values. */
  problems: { metric: string; message: string }[]
}

export const resultCalls = {
  refreshRuns: call(inWorkspace.extend({ ids: z.array(name).min(1).max(20_000) }), {
    isSlow: true,
  }).returns<RefreshedRun[]>(),
}
