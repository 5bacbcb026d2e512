import { Postings } from './postings.ts'
import { type Query, type ReadQuery, readQuery, type Synonyms } from './query.ts'
import { fragmentsOf, isStopTerm, tokenize, tokensOf } from './tokenize.ts'

const B = 0.75
/** The weight of fragments, and of numbers, which in a query are mostly arguments. */
const WEAK = 0.2
/** The weight of a word of which only a part was typed. */
const PARTIAL = 0.5
/** A large index lets this share of removed items wait, since a sweep reads every entry. */
const UNSWEPT = 1 / 64

export interface Hit<Item> {
  item: Item
  score: number
}

export interface SearchOptions {
  /** Fragments forgive typos, and make the index about five times as large. Default true. */
  fragments?: boolean
  /** Whether a query of nothing but stop words finds them. Default true; not for a chat's prompts. */
  stopWords?: boolean
}

/** Terms that count as one word of the query. */
interface Wanted {
  terms: string[]
  weight: number
}

/** Zeros, in `buffer` if that has room: a large index would otherwise allocate at every query. */
function zeros(buffer: Float64Array, length: number): Float64Array {
  return buffer.length < length ? new Float64Array(Math.ceil(1.1 * length)) : buffer.fill(0)
}

/** Ranks items by BM25F over weighted fields. Adding or removing one touches no other. */
export class SearchIndex<Item, Field extends string> {
  readonly #fields: [name: Field, weight: number][]
  readonly #hasFragments: boolean
  readonly #findsStopWords: boolean
  readonly #slots = new Map<Item, number>()
  readonly #items: (Item | undefined)[] = []
  /** By cell, in terms. */
  readonly #lengths: number[] = []
  readonly #postings = new Map<string, Postings>()
  /** The postings of a term's fragments, so that they are worked out once. */
  readonly #fragments = new Map<string, Postings[]>()
  /** The terms of the words that stemming changed, so that `deploym` leads to `deploy`. */
  readonly #stems = new Map<string, string>()
  readonly #removed = new Set<number>()
  readonly #freeSlots: number[] = []
  #cellWeights: Float64Array = new Float64Array()
  #isWeighed = false
  #scores: Float64Array = new Float64Array()
  #synonymScores: Float64Array = new Float64Array()

  constructor(
    weights: Record<Field, number>,
    { fragments = true, stopWords = true }: SearchOptions = {},
  ) {
    this.#fields = Object.entries(weights) as [Field, number][]
    this.#hasFragments = fragments
    this.#findsStopWords = stopWords
  }

  /** Adds an item, or replaces its text. */
  set(item: Item, texts: Record<Field, string>): void {
    this.delete(item)
    const slot = this.#freeSlots.pop() ?? this.#items.length
    this.#slots.set(item, slot)
    this.#items[slot] = item
    const firstCell = slot * this.#fields.length
    for (const [field, [name]] of this.#fields.entries()) {
      const cell = firstCell + field
      let length = 0
      for (const { term, word } of tokensOf(texts[name])) {
        this.#postingsOf(term).count(firstCell, cell)
        if (isStopTerm(term)) continue
        length += 1
        if (word !== term) this.#stems.set(word, term)
        if (!this.#hasFragments) continue
        for (const postings of this.#fragmentsOf(term)) postings.count(firstCell, cell)
      }
      this.#lengths[cell] = length
    }
    this.#isWeighed = false
  }

  delete(item: Item): void {
    const slot = this.#slots.get(item)
    if (slot === undefined) return
    const { length: fields } = this.#fields
    this.#slots.delete(item)
    this.#items[slot] = undefined
    this.#lengths.fill(0, slot * fields, (slot + 1) * fields)
    this.#removed.add(slot)
    this.#isWeighed = false
  }

  /** The best `limit` of the items that `accepts`, best first. */
  search(query: Query, limit: number, accepts?: (item: Item) => boolean): Hit<Item>[] {
    const scores = this.#noScores()
    for (const addTerm of this.#termsOf(query)) addTerm(scores)
    const hits: Hit<Item>[] = []
    const trim = (): Hit<Item>[] => {
      hits.sort((a, b) => b.score - a.score).splice(limit)
      return hits
    }
    let least = 0
    for (let slot = 0; slot < this.#items.length; slot += 1) {
      const score = scores[slot] ?? 0
      const item = score > least ? this.#items[slot] : undefined
      if (item === undefined || (accepts && !accepts(item))) continue
      if (hits.push({ item, score }) === 2 * limit) least = trim().at(-1)?.score ?? 0
    }
    return trim()
  }

  /** All the items that `accepts` and that score at least `share` of the best of them, best first. */
  searchAll(query: Query, share: number, accepts: (item: Item) => boolean): Hit<Item>[] {
    const scores = this.#noScores()
    for (const addTerm of this.#termsOf(query)) addTerm(scores)
    const hits: Hit<Item>[] = []
    let least = Number.MIN_VALUE
    for (let slot = 0; slot < this.#items.length; slot += 1) {
      const score = scores[slot] ?? 0
      const item = score >= least ? this.#items[slot] : undefined
      if (item === undefined || !accepts(item)) continue
      hits.push({ item, score })
      least = Math.max(least, share * score)
    }
    return hits.filter(({ score }) => score >= least).sort((a, b) => b.score - a.score)
  }

  /** What each term of the query adds to the score of each of these items. */
  scoresByTerm(query: Query, items: Item[]): Map<Item, number[]> {
    const byItem = new Map(items.map((item): [Item, number[]] => [item, []]))
    for (const addTerm of this.#termsOf(query)) {
      const scores = this.#noScores()
      addTerm(scores)
      for (const [item, parts] of byItem) parts.push(scores[this.#slots.get(item) ?? -1] ?? 0)
    }
    return byItem
  }

  /** The terms that the query finds, for `marksIn`. */
  termsFor(query: Query): Set<string> {
    const read = readQuery(query)
    const { character } = read
    return new Set(character ? [character] : this.#wantedBy(read).flatMap(({ terms }) => terms))
  }

  #noScores(): Float64Array {
    this.#scores = zeros(this.#scores, this.#items.length)
    return this.#scores
  }

  #wantedBy({ terms, names, stopWords, completes }: ReadQuery): Wanted[] {
    this.#sweep()
    const known = (some: string[]): string[] => some.filter((term) => this.#postings.has(term))
    const fragments = this.#hasFragments ? terms.flatMap(fragmentsOf) : []
    let whole = known([...terms, ...fragments, ...names])
    if (whole.length === 0 && this.#findsStopWords) {
      whole = stopWords.map(known).find((some) => some.length > 0) ?? []
    }
    const wanted = [...Map.groupBy(whole, (term) => term)].map(([term, repeats]) => ({
      terms: [term],
      weight: Math.sqrt(repeats.length) * (/^#|^\d+$/.test(term) ? WEAK : 1),
    }))
    if (!completes) return wanted
    const completed = new Set<string>()
    for (const term of this.#postings.keys()) if (completes(term)) completed.add(term)
    for (const [word, term] of this.#stems) if (completes(word)) completed.add(term)
    // The word as typed is in both, and so ranks above those that it begins.
    return [...wanted, { terms: [...completed], weight: PARTIAL }]
  }

  /** For each known word of the query, what adds its share to the scores. */
  #termsOf(query: Query): ((scores: Float64Array) => void)[] {
    const read = readQuery(query)
    const wanted = this.#wantedBy(read)
    this.#weighCells()
    const { synonyms = [] } = read
    const commonness = this.#commonnessOf(synonyms)
    const own = wanted.map(({ terms, weight }) => {
      const found = terms.flatMap((term) => this.#postings.get(term) ?? [])
      const items = found.reduce((total, postings) => total + postings.items, 0)
      const rarity = this.#rarity(Math.max(items, commonness.get(terms[0] ?? '') ?? 0))
      return (scores: Float64Array) => {
        for (const postings of found) {
          postings.addScores(scores, this.#cellWeights, this.#fields.length, rarity * weight)
        }
      }
    })
    return [
      ...own,
      ...synonyms.map((each) => (scores: Float64Array) => this.#addBestOf(each, scores)),
    ]
  }

  /**
   * For a term that has synonyms, how many items have the commonest of them.
   * `make` says no more than `create`, however few items happen to put it that way.
   */
  #commonnessOf(synonyms: Synonyms[]): Map<string, number> {
    const commonness = new Map<string, number>()
    for (const { words, standFor = [] } of synonyms) {
      const counts = tokenize(words).map((term) => this.#postings.get(term)?.items ?? 0)
      for (const term of standFor) {
        commonness.set(term, Math.max(commonness.get(term) ?? 0, ...counts))
      }
    }
    return commonness
  }

  #addBestOf({ words, weight }: Synonyms, scores: Float64Array): void {
    const best = zeros(this.#synonymScores, this.#items.length)
    this.#synonymScores = best
    for (const postings of tokenize(words).flatMap((term) => this.#postings.get(term) ?? [])) {
      const worth = weight * this.#rarity(postings.items)
      postings.addScores(best, this.#cellWeights, this.#fields.length, worth, true)
    }
    for (let slot = 0; slot < this.#items.length; slot += 1) {
      scores[slot] = (scores[slot] ?? 0) + (best[slot] ?? 0)
    }
  }

  #rarity(items: number): number {
    return Math.log(1 + (Math.max(0, this.#slots.size - items) + 0.5) / (items + 0.5))
  }

  #postingsOf(term: string): Postings {
    let postings = this.#postings.get(term)
    if (postings) return postings
    postings = new Postings()
    this.#postings.set(term, postings)
    return postings
  }

  #fragmentsOf(term: string): Postings[] {
    let fragments = this.#fragments.get(term)
    if (fragments) return fragments
    fragments = fragmentsOf(term).map((fragment) => this.#postingsOf(fragment))
    this.#fragments.set(term, fragments)
    return fragments
  }

  /** What one occurrence is worth in each cell: less in a text that is long for its field. */
  #weighCells(): void {
    if (this.#isWeighed) return
    const lengths = this.#lengths
    const weights = zeros(this.#cellWeights, lengths.length)
    const step = this.#fields.length
    for (const [field, [, weight]] of this.#fields.entries()) {
      let total = 0
      for (let cell = field; cell < lengths.length; cell += step) total += lengths[cell] ?? 0
      const perTerm = (B * this.#slots.size) / (total || 1)
      for (let cell = field; cell < lengths.length; cell += step) {
        weights[cell] = weight / (1 - B + perTerm * (lengths[cell] ?? 0))
      }
    }
    this.#cellWeights = weights
    this.#isWeighed = true
  }

  /** Drops the entries of all removed items in one pass. */
  #sweep(): void {
    if (this.#removed.size <= UNSWEPT * this.#slots.size) return
    for (const [term, postings] of this.#postings) {
      postings.remove(this.#removed, this.#fields.length)
      if (postings.items === 0) this.#postings.delete(term)
    }
    for (const [word, term] of this.#stems) if (!this.#postings.has(term)) this.#stems.delete(word)
    for (const slot of this.#removed) this.#freeSlots.push(slot)
    this.#removed.clear()
    this.#fragments.clear()
  }
}
