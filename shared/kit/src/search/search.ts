import { fragmentsOf, tokenize } from './tokenize.ts'

const K1 = 2
const B = 0.75
/** The weight of fragments, and of numbers, which in a query are mostly arguments. */
const WEAK = 0.2

/** An entry is `cell * COUNTS + count`, and a cell is `slot * fields + field`. */
const COUNTS = 64

/** A large index lets this share of removed items wait, since a sweep reads every entry. */
const UNSWEPT = 1 / 64

interface Postings {
  /** The number of items that have the term. */
  items: number
  /** An item's entries are adjacent. */
  entries: number[]
}

export interface Hit<Item> {
  item: Item
  score: number
}

/** Ranks items by BM25F over weighted fields. Adding or removing one touches no other. */
export class SearchIndex<Item, Field extends string> {
  readonly #fields: [name: Field, weight: number][]
  readonly #keysOf: (term: string) => string[]
  readonly #slots = new Map<Item, number>()
  readonly #items: (Item | undefined)[] = []
  /** By cell, in terms. */
  readonly #lengths: number[] = []
  readonly #postings = new Map<string, Postings>()
  /** The postings of a term and its fragments, so that they are worked out once. */
  readonly #expansions = new Map<string, Postings[]>()
  readonly #removed = new Set<number>()
  readonly #freeSlots: number[] = []
  #cellWeights: Float64Array | undefined

  /** Fragments forgive typos, and make the index about five times as large. */
  constructor(weights: Record<Field, number>, { fragments = true } = {}) {
    this.#keysOf = (term) => (fragments ? [term, ...fragmentsOf(term)] : [term])
    this.#fields = Object.entries(weights) as [Field, number][]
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
      const terms = tokenize(texts[name])
      this.#lengths[cell] = terms.length
      for (const term of terms) {
        for (const postings of this.#expand(term)) count(postings, firstCell, cell)
      }
    }
    this.#cellWeights = undefined
  }

  delete(item: Item): void {
    const slot = this.#slots.get(item)
    if (slot === undefined) return
    this.#slots.delete(item)
    this.#items[slot] = undefined
    this.#removed.add(slot)
    this.#cellWeights = undefined
  }

  /** The best `limit` of the items that `accepts`, best first. */
  search(query: string, limit: number, accepts?: (item: Item) => boolean): Hit<Item>[] {
    const scores = new Float64Array(this.#items.length)
    for (const addTerm of this.#termsOf(query)) addTerm(scores)
    const hits: Hit<Item>[] = []
    for (let slot = 0; slot < scores.length; slot += 1) {
      const score = scores[slot] ?? 0
      const item = this.#items[slot]
      if (item === undefined || score <= (hits[limit - 1]?.score ?? 0)) continue
      if (accepts && !accepts(item)) continue
      hits.splice(hits.findLastIndex((hit) => hit.score >= score) + 1, 0, { item, score })
      hits.length = Math.min(hits.length, limit)
    }
    return hits
  }

  /** What each term of the query adds to the score of each of these items. */
  scoresByTerm(query: string, items: Item[]): Map<Item, number[]> {
    const byItem = new Map(items.map((item): [Item, number[]] => [item, []]))
    const scores = new Float64Array(this.#items.length)
    for (const addTerm of this.#termsOf(query)) {
      addTerm(scores.fill(0))
      for (const [item, parts] of byItem) parts.push(scores[this.#slots.get(item) ?? -1] ?? 0)
    }
    return byItem
  }

  /** For each known term of the query, what adds its share to the scores. */
  #termsOf(query: string): ((scores: Float64Array) => void)[] {
    this.#sweep()
    this.#cellWeights ??= this.#weighCells()
    const cellWeights = this.#cellWeights
    const terms = tokenize(query).flatMap(this.#keysOf)
    return [...Map.groupBy(terms, (term) => term)].flatMap(([term, repeats]) => {
      const postings = this.#postings.get(term)
      if (!postings) return []
      const others = Math.max(0, this.#slots.size - postings.items)
      const rarity = Math.log(1 + (others + 0.5) / (postings.items + 0.5))
      const weight = rarity * Math.sqrt(repeats.length) * (/^#|^\d+$/.test(term) ? WEAK : 1)
      return (scores: Float64Array) =>
        addScores(scores, postings.entries, cellWeights, this.#fields.length, weight)
    })
  }

  #expand(term: string): Postings[] {
    let expansion = this.#expansions.get(term)
    if (expansion) return expansion
    expansion = this.#keysOf(term).map((key) => {
      const postings = this.#postings.get(key) ?? { items: 0, entries: [] }
      this.#postings.set(key, postings)
      return postings
    })
    this.#expansions.set(term, expansion)
    return expansion
  }

  /** What one occurrence is worth in each cell: less in a text that is long for its field. */
  #weighCells(): Float64Array {
    const weights = new Float64Array(this.#lengths.length)
    for (const [field, [, weight]] of this.#fields.entries()) {
      const cells = Array.from(this.#slots.values(), (slot) => slot * this.#fields.length + field)
      const mean = cells.reduce((sum, cell) => sum + (this.#lengths[cell] ?? 0), 0) / cells.length
      for (const cell of cells)
        weights[cell] = weight / (1 - B + (B * (this.#lengths[cell] ?? 0)) / mean)
    }
    return weights
  }

  /** Drops the entries of all removed items in one pass. */
  #sweep(): void {
    if (this.#removed.size <= UNSWEPT * this.#slots.size) return
    const slotOf = (entry: number): number => Math.floor(entry / COUNTS / this.#fields.length)
    for (const [term, postings] of this.#postings) {
      const kept = postings.entries.filter((entry) => !this.#removed.has(slotOf(entry)))
      if (kept.length === 0) this.#postings.delete(term)
      else if (kept.length < postings.entries.length) {
        postings.entries = kept
        postings.items = new Set(kept.map(slotOf)).size
      }
    }
    for (const slot of this.#removed) this.#freeSlots.push(slot)
    this.#removed.clear()
    this.#expansions.clear()
  }
}

function count(postings: Postings, firstCell: number, cell: number): void {
  const { entries } = postings
  const last = entries.at(-1) ?? -1
  const lastCell = Math.floor(last / COUNTS)
  if (lastCell === cell) {
    if (last % COUNTS < COUNTS - 1) entries[entries.length - 1] = last + 1
    return
  }
  if (lastCell < firstCell || lastCell > cell) postings.items += 1
  entries.push(cell * COUNTS + 1)
}

function addScores(
  scores: Float64Array,
  entries: number[],
  cellWeights: Float64Array,
  fields: number,
  weight: number,
): void {
  for (let index = 0; index < entries.length; ) {
    const slot = Math.floor((entries[index] ?? 0) / (COUNTS * fields))
    const [start, end] = [slot * fields * COUNTS, (slot + 1) * fields * COUNTS]
    let frequency = 0
    for (; index < entries.length; index += 1) {
      const entry = entries[index] ?? 0
      if (entry < start || entry >= end) break
      frequency += (entry % COUNTS) * (cellWeights[Math.floor(entry / COUNTS)] ?? 0)
    }
    scores[slot] = (scores[slot] ?? 0) + (weight * frequency) / (K1 + frequency)
  }
}
