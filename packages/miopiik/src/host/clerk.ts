import type { Channel } from '@dsh-quintet/kit/channel'
import { messageOf, Refusal } from '@dsh-quintet/kit/errors'
import { type Host, isHeld, type SessionHeader, sessionHeader } from '@dsh-quintet/kit/host'
import type { Settings } from '@dsh-quintet/kit/settings'
import { LRUCache } from 'lru-cache'
import type { Config } from '../config.ts'
import type { Desk } from '../ink/desk.ts'
import { recoverJobs } from '../jobs/recovery.ts'
import { Workspace } from '../store/workspace.ts'

/** Gives each session its desk, and does its bookkeeping in order, behind the turn. */
export class Clerk {
  readonly #host: Host
  readonly #channel: Channel
  readonly #settings: Settings<Config>
  readonly #queues = new Map<string, Promise<void>>()
  readonly #problems = new LRUCache<string, string>({ max: 256 })
  readonly #workspaces = new LRUCache<string, Workspace>({
    max: 16,
    ttl: 10 * 60_000,
    ttlAutopurge: true,
    updateAgeOnGet: true,
  })

  constructor(host: Host, channel: Channel, settings: Settings<Config>) {
    this.#host = host
    this.#channel = channel
    this.#settings = settings
  }

  /** Once what has happened so far is in the books, a crash included. */
  async desk(header: SessionHeader): Promise<Desk> {
    await this.#queues.get(header.id)
    const desk = this.deskNow(header)
    await this.#host.attempt('cannot settle interrupted jobs', () => recoverJobs(desk, isHeld))
    return desk
  }

  async deskOf(sessionId: string): Promise<Desk> {
    return this.desk(await sessionHeader(this.#host, sessionId))
  }

  deskNow({ id, cwd }: SessionHeader): Desk {
    if (!cwd) throw new Refusal('noWorkspace', 'This session has no workspace to keep a ledger in.')
    const config = this.#settings.value
    const key = JSON.stringify([cwd, config.stateRoot])
    const workspace =
      this.#workspaces.get(key) ?? new Workspace(cwd, config.stateRoot, () => this.#channel.push())
    this.#workspaces.set(key, workspace)
    return { books: workspace.books(id), config, language: this.#host.language.value }
  }

  /** Never rejects: a failure becomes the session's problem, until some later work succeeds. */
  enqueue(header: SessionHeader, work: (desk: Desk) => Promise<unknown>): Promise<void> {
    const { id } = header
    const done = this.desk(header)
      .then(work)
      .then(
        () => this.#setProblem(id, undefined),
        (error: unknown) => {
          this.#host.report('cannot keep the books', error)
          this.#setProblem(id, messageOf(error))
        },
      )
      .finally(() => this.#queues.get(id) === done && this.#queues.delete(id))
    this.#queues.set(id, done)
    return done
  }

  problemOf(sessionId: string): string | undefined {
    return this.#problems.get(sessionId)
  }

  async flush(): Promise<void> {
    while (this.#queues.size > 0) await Promise.all(this.#queues.values())
  }

  #setProblem(sessionId: string, problem: string | undefined): void {
    if (problem === this.problemOf(sessionId)) return
    this.#problems.set(sessionId, problem)
    this.#channel.push()
  }
}
