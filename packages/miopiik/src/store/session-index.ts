/**
 * What a turn needs of a workspace's other sessions: open loops, briefings, cures, jobs, and when
 * each was worked in. It is a cache in memory, which `update` keeps right at a cost that does not grow.
 */
import { type Stats, statSync } from 'node:fs'
import { sep } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { type Ledger, ledgerPool } from '@dsh-quintet/kit/ledger'
import { timeSlices } from '@dsh-quintet/kit/slices'
import pLimit from 'p-limit'
import { type Briefing, briefingsFormat } from '../briefings/records.ts'
import { inboxFormat } from '../inbox/records.ts'
import { jobsFormat } from '../jobs/records.ts'
import { type SessionWork, WorkspaceJobs } from '../jobs/workspace-jobs.ts'
import { CureIndex } from '../journal/cure-index.ts'
import { curesFormat } from '../journal/records.ts'
import { loopsFormat } from '../loops/records.ts'
import { WorkspaceLoops } from '../loops/workspace-loops.ts'
import { ChangeList } from './change-list.ts'
import type { LedgerName } from './formats.ts'
import { type Span, spanOf } from './span.ts'
import type { StateFolder } from './state-folder.ts'

/** An update looks at the sessions of this many of the latest loops, and at as many others. */
const SAMPLE = 25
/** Upkeep scans every minute while a workspace is in use, so this passes only after a break. */
const TRUSTED_MS = 3 * 60_000
const READS_AT_ONCE = 8
/** What other processes must hear of. The journal gains a line at the end of each turn. */
const ANNOUNCED: LedgerName[] = ['loops', 'briefings', 'cures', 'jobs', 'inbox', 'journal']

export type SessionBriefing = Briefing & { session: string }

interface Seen {
  loops: string
  briefings: string
  cures: string
  /** With the loops and the inbox, which say whether a job is settled. */
  jobs: string
  observations: string
}

const NOT_SEEN: Seen = { loops: '', briefings: '', cures: '', jobs: '', observations: '' }

const versionOf = (file: Stats | undefined): string =>
  file ? `${file.ino} ${file.size} ${file.mtimeMs}` : ''

export class SessionIndex {
  readonly loops = new WorkspaceLoops()
  readonly cures = new CureIndex()
  readonly jobs = new WorkspaceJobs()
  readonly #folder: StateFolder
  readonly #changes: ChangeList
  readonly #queue = pLimit(1)
  readonly #openLoops
  readonly #openBriefings
  readonly #openCures
  readonly #openJobs
  readonly #openInbox
  readonly #spans = new Map<string, Span>()
  readonly #seen = new Map<string, Seen>()
  readonly #briefingsBySession = new Map<string, SessionBriefing[]>()
  #briefings: SessionBriefing[] | undefined
  #sessions: ReadonlySet<string> = new Set()
  /** Those that are known to have changed. */
  #due = new Set<string>()
  #rotation: Iterator<string> | undefined
  #scannedAt = -Infinity

  constructor(folder: StateFolder) {
    const pool = { max: READS_AT_ONCE, check: (file: string) => folder.check(file) }
    this.#folder = folder
    this.#changes = new ChangeList(folder)
    this.#openLoops = ledgerPool(loopsFormat, pool)
    this.#openBriefings = ledgerPool(briefingsFormat, pool)
    this.#openCures = ledgerPool(curesFormat, pool)
    this.#openJobs = ledgerPool(jobsFormat, pool)
    this.#openInbox = ledgerPool(inboxFormat, pool)
  }

  /** What Mind wrote in any session, newest first. */
  get briefings(): SessionBriefing[] {
    if (this.#briefings) return this.#briefings
    const all = [...this.#briefingsBySession.values()].flat()
    // A fork holds copies.
    const distinct = new Map(all.map((each) => [each.at, each]))
    this.#briefings = [...distinct.values()].sort((a, b) => b.at - a.at)
    return this.#briefings
  }

  get lastWorkedIn(): string | undefined {
    return this.workedInBefore('', Infinity, 1)[0]
  }

  startOf(session: string): number | undefined {
    return this.#spans.get(session)?.startedAt
  }

  /** Of the other sessions that had begun by `time`, those that were worked in last. */
  workedInBefore(current: string, time: number, limit: number): string[] {
    const latest: { session: string; workedAt: number }[] = []
    for (const [session, { startedAt, workedAt }] of this.#spans) {
      if (session === current || startedAt > time) continue
      if (workedAt <= (latest[limit - 1]?.workedAt ?? -Infinity)) continue
      const place = latest.findLastIndex((other) => other.workedAt >= workedAt) + 1
      latest.splice(place, 0, { session, workedAt })
      latest.splice(limit)
    }
    return latest.map(({ session }) => session)
  }

  /** Call after this process has written to a session's ledger. */
  noteWrite(session: string, name: LedgerName): void {
    this.#due.add(session)
    if (ANNOUNCED.includes(name)) this.#changes.add(session)
  }

  /**
   * Looks at the sessions that some DSH has changed, at those that came or went, and at a sample of
   * the rest. A change in the sample is git's or the user's, so then it looks at all.
   */
  update(current: string): Promise<void> {
    return this.#queue(async () => {
      const seen = await this.#catchUp(current)
      const sample = this.#sample(current).difference(seen)
      const changed = new Set(sample.values().filter((session) => this.#differs(session)))
      if (await this.#lookAt(changed)) await this.#scan()
    })
  }

  /** Takes in what this process has written since an `update`. Before the first, it reads all. */
  async catchUp(current: string): Promise<void> {
    await this.#queue(async () => {
      if (this.#due.size > 0 || this.#scannedAt === -Infinity) await this.#catchUp(current)
    })
  }

  /** Looks at every session. It reads only the files that have changed. */
  scan(): Promise<void> {
    return this.#queue(() => {
      this.#findDue()
      return this.#scan()
    })
  }

  /** Gives the sessions that it looked at. */
  async #catchUp(current: string): Promise<ReadonlySet<string>> {
    const isComplete = this.#findDue()
    if (!isComplete || Math.abs(Date.now() - this.#scannedAt) > TRUSTED_MS) {
      await this.#scan()
      return this.#sessions
    }
    const due = this.#due.add(current)
    this.#due = new Set()
    await this.#lookAt(due)
    return due
  }

  async #scan(): Promise<void> {
    const due = this.#due.union(this.#sessions)
    this.#due = new Set()
    await this.#lookAt(due)
    this.#scannedAt = Date.now()
  }

  /** Says whether the change list could be followed. */
  #findDue(): boolean {
    const { all } = this.#folder.sessions()
    if (all !== this.#sessions) {
      for (const session of all.symmetricDifference(this.#sessions)) this.#due.add(session)
      this.#sessions = all
    }
    const announced = this.#changes.takeNew()
    for (const session of announced ?? []) if (all.has(session)) this.#due.add(session)
    return announced !== undefined
  }

  #sample(current: string): Set<string> {
    const shown = [...this.loops.outside(current, 0, SAMPLE).loops, ...this.briefings.slice(0, 1)]
    const sample = new Set(shown.map(({ session }) => session))
    for (let count = 0; count <= SAMPLE; count += 1) {
      this.#rotation ??= this.#seen.keys()
      const { done, value } = this.#rotation.next()
      if (done) this.#rotation = undefined
      else sample.add(value)
    }
    return sample
  }

  /** Whether the session's loops or briefings are no longer as they were read. */
  #differs(session: string): boolean {
    const dir = this.#folder.dirOf(session)
    const known = this.#seen.get(session) ?? NOT_SEEN
    return (['loops', 'briefings'] as const).some((name) => {
      const file = `${dir}${sep}${name}.jsonl`
      // Most sessions have neither, and then no copy.
      return known[name] !== versionOf(known[name] ? this.#stat(file) : statOf(file))
    })
  }

  /** Says whether any had changed. */
  async #lookAt(sessions: Set<string>): Promise<boolean> {
    const pause = timeSlices()
    const left = sessions.values()
    let hasChanged = false
    const work = async (): Promise<void> => {
      for (const session of left) {
        if (await this.#look(session)) hasChanged = true
        await pause()
      }
    }
    await Promise.all(Array.from({ length: READS_AT_ONCE }, work))
    return hasChanged
  }

  async #look(session: string): Promise<boolean> {
    const dir = this.#folder.dirOf(session)
    const fileOf = (name: LedgerName): string => `${dir}${sep}${name}.jsonl`
    const known = this.#seen.get(session) ?? NOT_SEEN
    const versionAt = (name: LedgerName): string => versionOf(this.#stat(fileOf(name)))
    const [loopsVersion, jobsVersion] = [versionAt('loops'), versionAt('jobs')]
    const seen = {
      loops: loopsVersion,
      briefings: versionAt('briefings'),
      cures: versionAt('cures'),
      jobs: jobsVersion && `${jobsVersion} ${loopsVersion} ${versionAt('inbox')}`,
      observations: versionAt('observations'),
    }
    if (this.#sessions.has(session)) this.#seen.set(session, seen)
    else this.#seen.delete(session)

    if (seen.loops !== known.loops) {
      const file = fileOf('loops')
      const loops = await stateOf(this.#openLoops(file, this.#folder.placeOf(file)))
      this.loops.set(session, loops?.items.values() ?? [])
      if (!loops) seen.loops = UNREAD
    }
    if (seen.briefings !== known.briefings) {
      const file = fileOf('briefings')
      const briefings = await stateOf(this.#openBriefings(file, this.#folder.placeOf(file)))
      const written = briefings?.written.map((each) => ({ ...each, session }))
      this.#briefingsBySession.set(session, written ?? [])
      this.#briefings = undefined
      if (!briefings) seen.briefings = UNREAD
    }
    if (seen.cures !== known.cures) {
      const file = fileOf('cures')
      const cures = await stateOf(this.#openCures(file, this.#folder.placeOf(file)))
      this.cures.set(session, cures?.items.values() ?? [])
      if (!cures) seen.cures = UNREAD
    }
    if (seen.jobs !== known.jobs) {
      const work = await this.#workIn(fileOf)
      this.jobs.set(session, work)
      if (!work) seen.jobs = UNREAD
    }
    if (seen.observations !== known.observations) {
      const span = this.#spanIn(fileOf('observations'))
      if (span) this.#spans.set(session, span)
      else this.#spans.delete(session)
    }
    return seen.loops !== known.loops || seen.briefings !== known.briefings
  }

  async #workIn(fileOf: (name: LedgerName) => string): Promise<SessionWork | undefined> {
    const at = (name: LedgerName) => [fileOf(name), this.#folder.placeOf(fileOf(name))] as const
    const jobs = await stateOf(this.#openJobs(...at('jobs')))
    const loops = await stateOf(this.#openLoops(...at('loops')))
    const inbox = await stateOf(this.#openInbox(...at('inbox')))
    return jobs && loops && inbox && { jobs, loops, inbox }
  }

  #spanIn(file: string): Span | undefined {
    const source = statOf(file) ? file : this.#folder.copyOf(file)
    const stats = statOf(source)
    try {
      this.#folder.check(file)
      return stats?.isFile() ? spanOf(source, stats) : undefined
    } catch {
      return undefined
    }
  }

  /** Of a ledger or, if that has vanished, of its copy. */
  #stat(file: string): Stats | undefined {
    return statOf(file) ?? statOf(this.#folder.copyOf(file))
  }
}

/** Matches no file's version, so that the file is tried again. */
const UNREAD = 'unread'

// A file that cannot be opened troubles only its own session.

function statOf(file: string): Stats | undefined {
  try {
    return statSync(file, { throwIfNoEntry: false })
  } catch {
    return undefined
  }
}

async function stateOf<Entry, State>(ledger: Ledger<Entry, State>): Promise<State | undefined> {
  try {
    return (await ledger.read()).state
  } catch (error) {
    if (error instanceof Refusal) return undefined
    throw error
  }
}
