import {
  forkPoint,
  type Host,
  parentOf,
  type SessionHeader,
  sessionHeader,
} from '@dsh-quintet/kit/host'
import { type Ledger, ledgerPool } from '@dsh-quintet/kit/ledger'
import type { Settings } from '@dsh-quintet/kit/settings'
import { type Config, lifetimeOf } from '../config.ts'
import { type Book, bookFormat } from '../notes/book.ts'
import type { NoteRecord } from '../notes/records.ts'
import { applyRules, type Change, expire, inherit, type Situation } from '../notes/rules.ts'

export interface Snapshot extends Situation {
  file: string
  unreadable: readonly number[]
}

type Scope = 'session' | 'workspace'
type Rule<Result> = (situation: Situation) => Change<Result>

/** Each workspace's notes, in a ledger under the DSH home. */
export class NoteStore {
  readonly #host: Host
  readonly #settings: Settings<Config>
  readonly #onChange: () => void
  readonly #ledgers = ledgerPool(bookFormat)
  /** Finding a workspace's file resolves links, and each step asks. */
  readonly #files = new WeakMap<SessionHeader, string>()

  constructor(host: Host, settings: Settings<Config>, onChange: () => void) {
    this.#host = host
    this.#settings = settings
    this.#onChange = onChange
  }

  /**
   * The notes as of now, without writing anything: a fork has its inherited ones, and those whose
   * time is up have expired. Only the page expires other sessions' notes: headless shares the file,
   * but has a lifetime setting of its own.
   */
  async read(header: SessionHeader, scope: Scope = 'session'): Promise<Snapshot> {
    const rules = await this.#dueRules(header, scope)
    const snapshot = await this.#snapshot(header)
    return { ...snapshot, book: applyRules(snapshot, rules).book }
  }

  /** Writes down what `read` only shows. */
  async settle(header: SessionHeader, scope: Scope = 'session'): Promise<void> {
    const rules = await this.#dueRules(header, scope)
    if (applyRules(await this.#snapshot(header), rules).append.length === 0) return
    await this.#update(header, (situation) => ({
      append: applyRules(situation, rules).append,
      result: undefined,
    }))
  }

  async change<Result>(header: SessionHeader, rule: Rule<Result>, scope?: Scope): Promise<Result> {
    await this.settle(header, scope)
    return this.#update(header, rule)
  }

  async #dueRules(header: SessionHeader, scope: Scope): Promise<Rule<void>[]> {
    return [...(await this.#inheritance(header)), (situation) => expire(situation, scope)]
  }

  async #inheritance(fork: SessionHeader): Promise<Rule<void>[]> {
    const { id, createdAt } = fork
    const parentSession = parentOf(this.#host, fork)
    if (!parentSession || fork.origin === 'subagent') return []
    const { book } = await this.#snapshot(fork)
    if (book.notes.size === 0 || book.sessions.get(id)?.hasInherited) return []

    // An ancestor may have been deleted.
    const find = (session: string): Promise<SessionHeader | undefined> =>
      sessionHeader(this.#host, session).catch(() => undefined)
    let source = parentSession
    let header = await find(source)
    const point = header ? await forkPoint(this.#host, fork, source) : createdAt
    // A point in the part that the parent itself inherited belongs to an earlier ancestor.
    while (header && point < header.createdAt) {
      const earlier = parentOf(this.#host, header)
      if (!earlier) break
      source = earlier
      header = await find(source)
    }
    // It may be a fork that has not inherited yet, or have notes that are yet to expire.
    const earlier = header ? await this.#dueRules(header, 'session') : []
    return [
      ...earlier.map(
        (rule): Rule<void> =>
          (situation) =>
            rule({ ...situation, session: source }),
      ),
      (situation) => inherit(situation, source, point),
    ]
  }

  async #snapshot(header: SessionHeader): Promise<Snapshot> {
    const ledger = this.#ledger(header)
    const { state, unreadable } = await ledger.read()
    return { ...this.#situation(header, state), file: ledger.file, unreadable }
  }

  async #update<Result>(header: SessionHeader, rule: Rule<Result>): Promise<Result> {
    const result = await this.#ledger(header).update((book) => rule(this.#situation(header, book)))
    this.#onChange()
    return result
  }

  #situation(header: SessionHeader, book: Book): Situation {
    const { maxOpen, maxPerTurn } = this.#settings.value
    const lifetimeMs = lifetimeOf(this.#settings.value)
    return { book, session: header.id, now: Date.now(), maxOpen, maxPerTurn, lifetimeMs }
  }

  #ledger(header: SessionHeader): Ledger<NoteRecord, Book> {
    const file = this.#files.get(header) ?? this.#host.workspaceFile('notes', header.cwd)
    this.#files.set(header, file)
    return this.#ledgers(file)
  }
}
