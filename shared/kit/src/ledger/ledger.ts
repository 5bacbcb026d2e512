import { existsSync, type Stats, statSync } from 'node:fs'
import { open } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import pLimit from 'p-limit'
import { hasCode, Refusal } from '../errors.ts'
import { retryWhileBusy } from '../files/busy.ts'
import { type LockOptions, lockedRefusal, withLock } from '../files/lock.ts'
import { removeFile } from '../files/move.ts'
import { decode, FOREIGN, type LedgerFormat, UNREADABLE } from './format.ts'
import { HomeCopy } from './home-copy.ts'
import { Replay } from './replay.ts'
import { appendDurably, rewrite } from './write.ts'

const MAX_LEDGER_MIB = 256

export interface Reading<State> {
  /** Changes with the next read or update: take what you need before the next `await`. */
  state: State
  /** Numbers of the lines that were skipped. Show them to the user. */
  unreadable: readonly number[]
  /** In bytes. With the identity of `state`, it tells whether anything has changed. */
  size: number
}

/** Runs before the file is opened, and throws if it must not be. */
export type FileCheck = (file: string) => void

/** For a ledger in a workspace, where git or a rename can take it away. */
export interface WorkspacePlace {
  workspace: string
  /** A file under the DSH home that is to hold every record too. */
  copy: string
  /** The ledger has vanished, and is read from its copy. The next write puts it back. */
  onVanish?(): void
}

export type Wait = Pick<LockOptions, 'waitMs' | 'signal'>

export interface Decision<Entry, Result> {
  append: Entry[]
  /** Removes the matching records from the disk, for data that the user deletes for good. */
  erase?: (record: Entry) => boolean
  result: Result
}

/** An append-only JSONL file and the state that it folds to. Processes may share one. */
export class Ledger<Entry, State> {
  readonly file: string
  readonly #format: LedgerFormat<Entry, State>
  readonly #check: FileCheck | undefined
  readonly #place: WorkspacePlace | undefined
  readonly #copy: HomeCopy | undefined
  #replay: Replay<Entry, State> | undefined
  /** The reading that the copy was last made to match. */
  #copied: Replay<Entry, State> | undefined
  #hasVanished = false
  readonly #writers = pLimit(1)
  /** One at a time catches up or writes. */
  readonly #users = pLimit(1)
  /** Whether the first writer is waiting for another process, and the readers who wait for it. */
  #isLockedOut = false
  readonly #readers = new Set<() => void>()

  constructor(
    file: string,
    format: LedgerFormat<Entry, State>,
    check?: FileCheck,
    place?: WorkspacePlace,
  ) {
    this.#check = check
    this.file = file
    this.#format = format
    this.#place = place
    this.#copy = place && new HomeCopy(place.copy)
  }

  /** Whether a write has been waiting for another process for more than a moment. */
  get isLockedOut(): boolean {
    return this.#isLockedOut
  }

  /** Catches up with the file, after this process's own writes unless they are locked out. Creates nothing. */
  async read(): Promise<Reading<State>> {
    if (this.#writers.activeCount + this.#writers.pendingCount > 0) await this.#ownWrites()
    return this.#namingFile(this.#users(() => this.#catchUp()))
  }

  /**
   * Decides on the latest state and writes the outcome, with no other writer in between.
   * `decide` must not change the state; it may throw, and then nothing is written.
   */
  update<Result>(
    decide: (state: State) => Decision<Entry, Result>,
    wait: Wait = {},
  ): Promise<Result> {
    return this.#asWriter(async () => {
      // A long first read belongs outside the lock.
      if (!this.#replay) await this.#users(() => this.#catchUp())
      return this.#locked(wait, async (held) => {
        const replay = await this.#catchUpWithCopy()
        const decision = decide(replay.state)
        held.throwIfAborted()
        await this.#write(replay, decision)
        return decision.result
      })
    }, wait)
  }

  /** Passes each line, damaged ones too, through `change`, for text that must leave the disk. */
  edit(change: (line: string) => string): Promise<boolean> {
    return this.#asWriter(async () => {
      if (!this.#existsAnywhere()) return false
      return this.#locked({}, async () => {
        await this.#catchUpWithCopy()
        this.#replay = undefined
        return this.#rewrite(change, '')
      })
    })
  }

  /** Brings back a ledger that has vanished, or else brings its copy up to date. A write does so too. */
  async keep(wait: Wait = {}): Promise<void> {
    if (this.#existsAnywhere()) await this.update(() => ({ append: [], result: undefined }), wait)
  }

  /** Deletes the ledger and its copy, for good. */
  wipe(): Promise<void> {
    return this.#asWriter(async () => {
      if (!this.#existsAnywhere()) return
      await this.#locked({}, async () => {
        await this.#copy?.remove()
        await removeFile(this.file)
      })
    })
  }

  #existsAnywhere(): boolean {
    const files = this.#copy ? [this.file, this.#copy.file, this.#copy.dropped] : [this.file]
    return files.some((file) => existsSync(file))
  }

  /** Until the writes that are queued now are done, or locked out. */
  async #ownWrites(): Promise<void> {
    if (this.#isLockedOut) return
    const { promise, resolve } = Promise.withResolvers<void>()
    this.#readers.add(resolve)
    void this.#writers(resolve)
    await promise
    this.#readers.delete(resolve)
  }

  /** `wait` also holds behind an earlier write that is locked out. */
  #asWriter<Result>(work: () => Promise<Result>, { waitMs, signal }: Wait = {}): Promise<Result> {
    const { promise, resolve, reject } = Promise.withResolvers<Result>()
    let isQueued = true
    const giveUp = (reason: unknown): void => {
      if (isQueued) reject(reason)
      isQueued = false
    }
    const onAbort = (): void => giveUp(signal?.reason)
    signal?.addEventListener('abort', onAbort)
    // Node would end an endless sleep at once.
    if (waitMs !== undefined && waitMs < Infinity) {
      void sleep(waitMs, undefined, { ref: false })
        .then(() => (isQueued ? this.#ownWrites() : undefined))
        .then(() => giveUp(lockedRefusal(this.file)))
    }
    void this.#writers(async () => {
      signal?.removeEventListener('abort', onAbort)
      if (!isQueued) return
      isQueued = false
      await work().then(resolve, reject)
    })
    return this.#namingFile(promise)
  }

  async #locked<Result>(wait: Wait, work: (held: AbortSignal) => Promise<Result>): Promise<Result> {
    this.#check?.(this.file)
    const onLongWait = (): void => {
      this.#isLockedOut = true
      for (const letIn of this.#readers) letIn()
    }
    const options = { ...wait, workspace: this.#place?.workspace, onLongWait }
    try {
      return await withLock(this.file, (held) => this.#users(() => work(held)), options)
    } finally {
      this.#isLockedOut = false
    }
  }

  async #write(replay: Replay<Entry, State>, decision: Decision<Entry, unknown>): Promise<void> {
    const { record: schema } = this.#format
    const { append, erase } = decision
    const text = append.map((record) => `${JSON.stringify(schema.parse(record))}\n`).join('')
    if (erase) {
      const keep = (line: string): string => {
        const record = decode(schema, line)
        return record === FOREIGN || record === UNREADABLE || !erase(record) ? line : ''
      }
      await this.#rewrite(keep, text)
    } else if (text) {
      this.#checkSize(replay.size + Buffer.byteLength(text) + 1)
      const lines = replay.endsInNewline ? text : `\n${text}`
      // Were it deleted just now, a new file of these lines alone would count over the copy.
      const mustExist = !!this.#copy && replay.size > 0
      const write = (): Promise<void> => appendDurably(this.file, lines, { mustExist })
      await (this.#copy ? this.#copy.append(lines, write) : write())
    }
  }

  /** The copy first: the other way round, a crash between the two would keep what was to go. */
  async #rewrite(change: (line: string) => string, text: string): Promise<boolean> {
    const hasCopyChanged = await this.#copy?.rewrite(change, text)
    const isThere = text !== '' || existsSync(this.file)
    return (isThere && (await rewrite(this.file, change, text))) || !!hasCopyChanged
  }

  async #catchUpWithCopy(): Promise<Replay<Entry, State>> {
    const copy = this.#copy
    if (copy && this.#source().source === copy.file) await copy.restore(this.file)
    const replay = await this.#catchUp()
    if (copy && (replay !== this.#copied || replay.size !== copy.size)) await copy.follow(this.file)
    this.#copied = replay
    return replay
  }

  /** The file to read. Synchronous, since a caller may ask a thousand ledgers of which none has changed. */
  #source(): { source: string; stats?: Stats } {
    const stats = statSync(this.file, { throwIfNoEntry: false })
    const copy = stats ? undefined : this.#copy?.file
    const kept = copy === undefined ? undefined : statSync(copy, { throwIfNoEntry: false })
    const had = this.#hasVanished
    this.#hasVanished = !!kept?.size
    if (this.#hasVanished && !had) this.#place?.onVanish?.()
    return copy && this.#hasVanished ? { source: copy, stats: kept } : { source: this.file, stats }
  }

  async #catchUp(): Promise<Replay<Entry, State>> {
    const { source, stats } = this.#source()
    let replay = this.#replay ?? new Replay(this.#format)
    if (replay.isCurrent(stats)) {
      this.#replay = replay
      return replay
    }
    // Forgotten until the read succeeds, so that half a read is never built upon.
    this.#replay = undefined
    this.#check?.(this.file)
    const opening = retryWhileBusy(source, () => open(source))
    const handle = await opening.catch((error: unknown) => {
      if (!hasCode(error, 'ENOENT')) throw error
    })
    if (!handle) return new Replay(this.#format)
    try {
      const file = await handle.stat()
      this.#checkSize(file.size)
      if (!replay.isCurrent(file)) {
        if (!(await replay.isContinuedBy(file, handle))) replay = new Replay(this.#format)
        await replay.advance(file, handle)
      }
      this.#replay = replay
      return replay
    } finally {
      await handle.close()
    }
  }

  #checkSize(bytes: number): void {
    if (bytes <= MAX_LEDGER_MIB * 2 ** 20) return
    throw new Refusal(
      'ledgerFull',
      `${this.file} has reached the limit of ${MAX_LEDGER_MIB} MiB. Move it away to start a new one, and also its copy under the DSH home if it has one.`,
      { file: this.file, limit: MAX_LEDGER_MIB },
    )
  }

  #namingFile<Result>(work: Promise<Result>): Promise<Result> {
    return work.catch((error: unknown) => {
      if (!(error instanceof Error && 'syscall' in error)) throw error
      // Node's errors from an open file do not say which.
      const params = { file: this.file, cause: error.message }
      throw new Refusal('disk', `${this.file} cannot be used: ${error.message}`, params)
    })
  }
}
