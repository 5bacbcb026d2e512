import type { Channel } from '@dsh-quintet/kit/channel'
import { problemOf, Refusal } from '@dsh-quintet/kit/errors'
import { withLock } from '@dsh-quintet/kit/files'
import type { Host } from '@dsh-quintet/kit/host'
import { LRUCache } from 'lru-cache'
import pLimit, { type LimitFunction } from 'p-limit'
import type { Compiled } from '../latex/compile.ts'
import { outputOf } from '../latex/folder.ts'
import type { Sources } from '../latex/sources.ts'
import type { Outcome } from '../views.ts'

interface Queue {
  inTurn: LimitFunction
  cancel: AbortController
  /** Those that run or wait. */
  count: number
  startedAt: number
}

const PROGRESS_MS = 500

/** The compiles of agents and of the workbench. Those of one folder take turns, also across DSHs. */
export class Compiles {
  readonly #host: Host
  readonly #channel: Channel
  readonly #queues = new Map<string, Queue>()
  readonly #outcomes = new LRUCache<string, Outcome>({ max: 64 })

  constructor(host: Host, channel: Channel) {
    this.#host = host
    this.#channel = channel
  }

  /** None unless a compile runs in the paper's folder. */
  startOf({ folder }: Sources): number | undefined {
    return this.#queues.get(folder)?.startedAt
  }

  outcomeOf(paper: Sources): Outcome | undefined {
    return this.#outcomes.get(outputOf(paper, 'pdf'))
  }

  cancel({ folder }: Sources): void {
    const queue = this.#queues.get(folder)
    if (!queue) return
    queue.cancel.abort(new Refusal('cancelled', 'The user cancelled the compile.'))
    queue.cancel = new AbortController()
  }

  async run(
    paper: Sources,
    given: AbortSignal,
    work: (signal: AbortSignal) => Promise<Compiled>,
  ): Promise<Compiled> {
    const { folder } = paper
    const queue = this.#queues.get(folder) ?? {
      inTurn: pLimit(1),
      cancel: new AbortController(),
      count: 0,
      startedAt: Date.now(),
    }
    this.#queues.set(folder, queue)
    queue.count += 1
    const signal = AbortSignal.any([given, queue.cancel.signal])
    const ticks = setInterval(() => this.#channel.push(), PROGRESS_MS)
    const finish = (outcome: Omit<Outcome, 'at'>): unknown =>
      this.#outcomes.set(outputOf(paper, 'pdf'), { ...outcome, at: Date.now() })
    try {
      const compiled = await queue.inTurn(() =>
        withLock(this.#host.workspaceFile('compiles', folder), () => {
          signal.throwIfAborted()
          queue.startedAt = Date.now()
          return work(signal)
        }),
      )
      finish({ errors: compiled.errors, warnings: compiled.warnings, log: compiled.log_excerpt })
      return compiled
    } catch (error) {
      finish({ errors: [], warnings: [], problem: problemOf(error) })
      throw error
    } finally {
      clearInterval(ticks)
      queue.count -= 1
      if (queue.count === 0) this.#queues.delete(folder)
      this.#channel.push()
    }
  }
}
