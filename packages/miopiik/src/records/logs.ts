import type { LedgerFormat } from '@dsh-quintet/kit/ledger'
import { branchesFormat } from './branches.ts'
import { briefingsFormat } from './briefings.ts'
import { contextFormat, debugFormat } from './context.ts'
import { detailsFormat } from './details.ts'
import { draftsFormat } from './drafts.ts'
import { factsFormat } from './facts.ts'
import { foldsFormat } from './folds.ts'
import { inboxFormat } from './inbox.ts'
import { jobsFormat } from './jobs.ts'
import { loopsFormat } from './loops.ts'
import { casesFormat, notesFormat } from './notes.ts'
import { observationsFormat } from './observations.ts'

/** A session's logs, by file name. The original's `widgets.jsonl` is never opened. */
const formats = {
  observations: observationsFormat,
  loops: loopsFormat,
  facts: factsFormat('session'),
  notes: notesFormat,
  inbox: inboxFormat,
  jobs: jobsFormat,
  drafts: draftsFormat,
  cases: casesFormat,
  branches: branchesFormat,
  folds: foldsFormat,
  briefings: briefingsFormat,
  details: detailsFormat,
  'ink-context': contextFormat,
  'ink-debug': debugFormat,
}

export type Log = keyof typeof formats
export type RecordOf<Name extends Log> = Parameters<(typeof formats)[Name]['apply']>[1]
export type StateOf<Name extends Log> = ReturnType<(typeof formats)[Name]['initial']>

export const FORMATS: { [Name in Log]: LedgerFormat<RecordOf<Name>, StateOf<Name>> } = formats
export const LOGS = Object.keys(formats) as Log[]
export const SHARED_FACTS = factsFormat('workspace')
