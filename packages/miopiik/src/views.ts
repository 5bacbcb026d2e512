import type { Problem } from '@dsh-quintet/kit/errors'
import type { Branch } from './branches/records.ts'
import type { Briefing } from './briefings/records.ts'
import type { InkContext } from './context/records.ts'
import type { Draft } from './drafts/records.ts'
import type { CheckedFact } from './facts/checked.ts'
import type { Choice } from './inbox/choices.ts'
import type { Preview } from './inbox/rules.ts'
import type { JobSummary } from './jobs/summary.ts'
import type { ForeignJob, JobPage } from './jobs/workspace-jobs.ts'
import type { Loop } from './loops/records.ts'
import type { ForeignLoop } from './loops/workspace-loops.ts'
import type { Note } from './notes/records.ts'
import type { Damage } from './store/damage.ts'

/** Why the last turn could not be recorded: in English, and as data for the page's own words. */
export interface ProblemFields {
  problem?: string
  problemDetail?: Problem
}

export interface Status extends ProblemFields {
  session: string
  turn: number
  epoch: number
  day: number
  observations: number
  loops: Record<'active' | 'dormant' | 'folded', number>
  facts: number
  /** Pending items. */
  inbox: number
  notes: number
  compile: {
    enabled: boolean
    /** Over all workspaces, like the budget. */
    tokensToday: number
    callsToday: number
    sessionTokensToday: number
    budget: number
    /** How this session's last pass ended. */
    last?: string
  }
  damagedLines: number
  /** The first few. */
  damage: Damage[]
  /** Files had vanished from the workspace, and no inbox says so yet. */
  restored?: true
  /** The chat is in minimal mode, which MiOpIIk leaves alone. */
  isMinimal?: true
}

export type InboxItem = Preview & { choices: Choice[] }

export interface Board {
  status: Status
  loops: Loop[]
  loopsElsewhere: ForeignLoop[]
  /** Pending, then starred. */
  inbox: InboxItem[]
  /** Under way, then the latest that ended. */
  jobs: JobSummary[]
  /** Those of other sessions that run, have failed, or have a result waiting. */
  jobsElsewhere: ForeignJob[]
  drafts: Draft[]
  briefing?: Briefing
  /** The lengths of the whole lists, of which those above are one page. */
  totals: Record<'loops' | 'loopsElsewhere' | 'inbox' | 'drafts', number>
}

export interface FactPage {
  facts: CheckedFact[]
  total: number
  /** How many could be restored, whatever the filter. */
  invalidated: number
}

export interface Fishbone {
  turn: number
  branches: (Omit<Branch, 'context' | 'jobs'> & { jobs: Pick<JobSummary, 'id' | 'state'>[] })[]
}

export interface Seen extends InkContext {
  status: Status
  candidates: Note[]
  /** Each text of ours that the model has before it. */
  shown: string[]
}

export interface Glance {
  status: Status
  /** With those of other sessions, as the board lists them. */
  loops: Status['loops']
  inbox: InboxItem[]
  decisions: Note[]
}

export interface Waiting extends ProblemFields {
  /** Unread previews about jobs, and about files that had vanished. */
  items: Preview[]
  jobsUnderWay: number
  /** Until this session's first message: the first unsettled job of the others. */
  elsewhere?: JobPage
}

/** The indexing of the workspace's sessions from before the plugin. */
export interface EarlierSessions {
  /** While it runs. */
  progress?: { done: number; total: number }
  indexed: number
  unreadable: number
  isDeclined: boolean
  isDismissed: boolean
  /** Why it stopped. It goes on at DSH's next start. */
  problem?: Problem
}
