import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { LRUCache } from 'lru-cache'
import type { Reply } from '../contract/index.ts'
import { failure } from './http.ts'

const PATIENCE_MS = 500

/** The replies to slow calls, which a page collects after a push instead of holding a request. */
export class Tickets {
  readonly #replies = new LRUCache<string, Reply>({ max: 256 })
  readonly #onReady: () => void

  constructor(onReady: () => void) {
    this.#onReady = onReady
  }

  /** Gives the reply itself if it comes soon. `reply` must not reject. */
  async issue(reply: Promise<Reply>): Promise<Reply> {
    const early = await Promise.race([reply, sleep(PATIENCE_MS)])
    if (early) return early
    const ticket = randomUUID()
    this.#replies.set(ticket, { ok: true, ticket })
    void reply.then((late) => {
      this.#replies.set(ticket, late)
      this.#onReady()
    })
    return { ok: true, ticket }
  }

  /** Gives the ticket back while the work goes on. */
  redeem(ticket: string): Reply {
    return this.#replies.get(ticket) ?? failure('The call was cut off by a restart. Try again.')
  }
}
