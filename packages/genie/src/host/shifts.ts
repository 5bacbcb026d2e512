import { Refusal } from '@dsh-quintet/kit/errors'
import { type Agent, type Host, isHeld, releaseLease, takeLease } from '@dsh-quintet/kit/host'
import type { Settings } from '@dsh-quintet/kit/settings'
import pLimit, { type LimitFunction } from 'p-limit'
import type { Config } from '../config.ts'
import type { Command } from '../git/git.ts'
import type { Wish, WishPatch } from '../wishes/records.ts'
import type { WishStore } from '../wishes/store.ts'

/** One stretch of work on a wish: a turn with its collection, a recovery or a clean-up. */
export class Shift {
  wish: Wish
  readonly trail: Command[] = []
  /** Its thread, while that is at work. */
  thread: Agent | undefined
  readonly working = Promise.withResolvers<void>()
  readonly ended = Promise.withResolvers<void>()
  readonly #stopper = new AbortController()
  /** Aborts on Stop, and when DSH stops. What the thread did is collected even after a Stop. */
  readonly signal: AbortSignal
  readonly #wishes: WishStore

  constructor(host: Host, wishes: WishStore, wish: Wish) {
    this.wish = wish
    this.#wishes = wishes
    this.signal = AbortSignal.any([this.#stopper.signal, host.unloading])
  }

  stop(): void {
    this.#stopper.abort()
  }

  async record(patch: WishPatch): Promise<void> {
    this.wish = await this.#wishes.update(this.wish.id, patch, this.trail)
  }
}

/** Lets one shift at a time, of any DSH process, work on each wish. */
export class Shifts {
  readonly #host: Host
  readonly #wishes: WishStore
  readonly #current = new Map<string, Shift>()
  readonly #places: LimitFunction
  readonly #repositories = new Map<string, LimitFunction>()

  constructor(host: Host, wishes: WishStore, settings: Settings<Config>) {
    this.#host = host
    this.#wishes = wishes
    this.#places = pLimit(settings.value.maxConcurrentWishes)
    settings.subscribe(({ maxConcurrentWishes }) => {
      this.#places.concurrency = maxConcurrentWishes
    })
    host.ctx.effect(
      () => async () => void (await Promise.all(this.all.map(({ ended }) => ended.promise))),
    )
  }

  get all(): Shift[] {
    return [...this.#current.values()]
  }

  of(id: string): Shift | undefined {
    return this.#current.get(id)
  }

  /** Takes the wish, or refuses. Then runs `work` behind the caller, whose failure is only reported. */
  async begin(
    id: string,
    patch: WishPatch,
    work: (shift: Shift) => Promise<unknown>,
  ): Promise<Shift> {
    const lease = takeLease()
    const claim = (wish: Wish): WishPatch => {
      if (!wish.lease || !isHeld(wish.lease)) return { ...patch, lease }
      throw new Refusal('busy', `${wish.id} is busy (${wish.state}). Try again in a moment.`, {
        id: wish.id,
      })
    }
    const wish = await this.#wishes.update(id, claim).catch((error: unknown) => {
      releaseLease(lease)
      throw error
    })
    const shift = new Shift(this.#host, this.#wishes, wish)
    this.#current.set(wish.id, shift)
    void this.#host
      .attempt(`cannot finish ${wish.id}`, () => work(shift))
      .then(async () => {
        await this.#host.attempt(`cannot release ${wish.id}`, () => shift.record({ lease: null }))
        releaseLease(lease)
        if (this.#current.get(wish.id) === shift) this.#current.delete(wish.id)
        shift.ended.resolve()
      })
    return shift
  }

  /** The same, but waits for `work` and passes on its failure. */
  async during(id: string, work: (shift: Shift) => Promise<void>): Promise<void> {
    const outcome = Promise.withResolvers<void>()
    const shift = await this.begin(id, {}, (shift) =>
      work(shift).then(outcome.resolve, outcome.reject),
    )
    await outcome.promise.finally(() => shift.ended.promise)
  }

  /** Waits for a place under the cap, unless the shift is stopped first. */
  async inTurn(shift: Shift, work: () => Promise<void>): Promise<void> {
    const { signal } = shift
    const [turn, done] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()]
    const giveUp = (): void => turn.resolve()
    signal.addEventListener('abort', giveUp)
    void this.#places(() => {
      turn.resolve()
      return done.promise
    })
    if (!signal.aborted) await turn.promise
    signal.removeEventListener('abort', giveUp)
    await work().finally(done.resolve)
  }

  /** A clone fails if a fetch's temporary files come and go while it copies the objects. */
  alone<Result>(gitDir: string, work: () => Promise<Result>): Promise<Result> {
    const limit = this.#repositories.get(gitDir) ?? pLimit(1)
    this.#repositories.set(gitDir, limit)
    return limit(work)
  }
}
