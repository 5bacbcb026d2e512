import { setImmediate as breathe } from 'node:timers/promises'
import { Refusal } from '@dsh-quintet/kit/errors'
import { SearchIndex } from '@dsh-quintet/kit/search'
import type { Log } from '../records/logs.ts'
import { transcriptFormat } from '../records/observations.ts'
import type { Book, Books } from '../store/books.ts'
import { HASH, readDetail } from '../store/details.ts'
import type { Workspace } from '../store/workspace.ts'
import {
  branchEntry,
  detailEntry,
  type Entry,
  factEntry,
  noteEntry,
  utteranceEntry,
} from './entries.ts'
import { Listings } from './listings.ts'

/** A long text is ranked and shown by its best part. */
export interface Passage {
  entry: Entry
  start: number
}

export const PASSAGE_LENGTH = 2_000
/** So that a word on the seam is whole in one passage. */
const OVERLAP = 100
const SLICE_MS = 8

/** What was indexed from one file, by the item that each entry was made of. */
interface Shelf {
  session: string | undefined
  state?: unknown
  size?: number
  passages: Map<object, Passage[]>
}

/** The index of one workspace. It catches up when asked, in slices that let DSH go on. */
export class Library {
  readonly index = new SearchIndex<Passage, 'text'>({ text: 1 }, { fragments: false })
  readonly #workspace: Workspace
  readonly #shelves = new Map<string, Shelf>()
  readonly #listings = new Listings()
  #queue: Promise<unknown> = Promise.resolve()
  #pauseAt = 0

  constructor(workspace: Workspace) {
    this.#workspace = workspace
  }

  *entries(): Generator<Entry> {
    for (const { passages } of this.#shelves.values()) {
      for (const [first] of passages.values()) if (first) yield first.entry
    }
  }

  /** Indexes the shared facts and one session or, with none, all of them. */
  catchUp(session?: string): Promise<void> {
    const done = this.#queue.then(() => this.#catchUp(session))
    this.#queue = done.catch(() => {})
    return done
  }

  async #catchUp(only: string | undefined): Promise<void> {
    const workspace = this.#workspace
    this.#pauseAt = performance.now() + SLICE_MS
    const present = new Set(workspace.sessionIds())
    for (const [file, shelf] of this.#shelves) {
      if (shelf.session && !present.has(shelf.session)) this.#clear(file)
    }
    await this.#shelve(workspace.sharedFacts, undefined, ({ open }) => open.values(), factEntry)
    for (const session of only ? [only] : present) {
      try {
        await this.#shelveSession(workspace.books(session))
      } catch (error) {
        if (only || !(error instanceof Refusal)) throw error
      }
    }
  }

  async #shelveSession(books: Books): Promise<void> {
    const { session } = books
    const present = this.#listings.of(books.dir)
    const has = (log: Log): boolean => present.has(`${log}.jsonl`)
    if (has('observations')) {
      const transcript = this.#workspace.book(books.fileOf('observations'), transcriptFormat)
      await this.#shelve(transcript, session, (said) => said, utteranceEntry)
    }
    if (has('facts'))
      await this.#shelve(books.book('facts'), session, ({ open }) => open.values(), factEntry)
    if (has('notes')) await this.#shelve(books.book('notes'), session, ({ all }) => all, noteEntry)
    if (has('branches'))
      await this.#shelve(
        books.book('branches'),
        session,
        ({ items }) => items.values(),
        branchEntry,
      )
    if (has('details')) {
      await this.#shelve(
        books.book('details'),
        session,
        (details) => details.values().filter(({ hash }) => HASH.test(hash)),
        async (detail) => detailEntry(detail, await readDetail(books, detail.hash), session),
      )
    }
  }

  async #shelve<Stored, State, Item extends object, Session extends string | undefined>(
    { ledger }: Book<Stored, State>,
    session: Session,
    itemsOf: (state: State) => Iterable<Item>,
    entryOf: (item: Item, session: Session) => Entry | Promise<Entry>,
  ): Promise<void> {
    const { state, size } = await ledger.read()
    const shelf: Shelf = this.#shelves.get(ledger.file) ?? { session, passages: new Map() }
    if (shelf.state === state && shelf.size === size) return
    this.#shelves.set(ledger.file, shelf)
    const items = new Set<object>(itemsOf(state))
    for (const [item, passages] of shelf.passages) {
      if (items.has(item)) continue
      for (const passage of passages) this.index.delete(passage)
      shelf.passages.delete(item)
    }
    let previous: Entry | undefined
    for (const item of items as Set<Item>) {
      const passages = shelf.passages.get(item) ?? (await this.#add(await entryOf(item, session)))
      shelf.passages.set(item, passages)
      const entry = passages[0]?.entry
      if (entry?.kind !== 'utterance') continue
      entry.previous = previous
      if (previous) previous.next = entry
      previous = entry
    }
    Object.assign(shelf, { state, size })
  }

  async #add(entry: Entry): Promise<Passage[]> {
    const count = Math.max(1, Math.ceil((entry.text.length - OVERLAP) / (PASSAGE_LENGTH - OVERLAP)))
    const passages = Array.from({ length: count }, (_, index) => ({
      entry,
      start: index * (PASSAGE_LENGTH - OVERLAP),
    }))
    for (const passage of passages) {
      const { start } = passage
      this.index.set(passage, { text: entry.text.slice(start, start + PASSAGE_LENGTH) })
      if (performance.now() < this.#pauseAt) continue
      await breathe()
      this.#pauseAt = performance.now() + SLICE_MS
    }
    return passages
  }

  #clear(file: string): void {
    for (const passages of this.#shelves.get(file)?.passages.values() ?? []) {
      for (const passage of passages) this.index.delete(passage)
    }
    this.#shelves.delete(file)
  }
}
