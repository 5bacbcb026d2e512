import { SearchIndex } from '@dsh-quintet/kit/search'
import type { Table } from '../store/table.ts'
import { topicOf } from '../text/words.ts'
import type { Fact } from './records.ts'
import { type FactTables, isExpired } from './rules.ts'

const CANDIDATES = 12
/** Of the best score. Below it, a fact shares only a common word with the prompt. */
const RELEVANT = 0.3

/** One session's facts and the workspace's, indexed together. */
class FactIndex {
  readonly index = new SearchIndex<Fact, 'text'>(
    { text: 1 },
    { fragments: false, stopWords: false },
  )
  #indexed = new Set<Fact>()
  #revisions = new Map<Table<Fact>, number>()

  catchUp(tables: Table<Fact>[]): void {
    if (tables.every((table) => this.#revisions.get(table) === table.revision)) return
    const current = new Set(tables.flatMap(({ open }) => [...open.values()]))
    for (const fact of this.#indexed.difference(current)) this.index.delete(fact)
    for (const fact of current.difference(this.#indexed)) {
      this.index.set(fact, { text: [fact.claim, ...Object.keys(fact.files ?? {})].join(' ') })
    }
    this.#indexed = current
    this.#revisions = new Map(tables.map((table) => [table, table.revision]))
  }
}

/** By the session's table, and so for as long as that is in memory. */
const indexes = new WeakMap<Table<Fact>, FactIndex>()

/** The valid facts that bear on the prompt, best first. */
export function relevantFacts(
  tables: FactTables,
  prompt: string,
  now: number,
  accepts = (_: Fact) => true,
): Fact[] {
  if (tables.every(({ open }) => open.size === 0)) return []
  const [table] = tables
  const known = indexes.get(table) ?? new FactIndex()
  indexes.set(table, known)
  known.catchUp(tables)
  // A long prompt says what it wants at its start or at its end.
  const query = `${topicOf(prompt)} ${prompt.length > 2_000 ? topicOf(prompt.slice(-1_000)) : ''}`
  const hits = known.index.search(
    query,
    CANDIDATES,
    (fact) => accepts(fact) && !isExpired(fact, now),
  )
  return hits
    .filter(({ score }) => score >= RELEVANT * (hits[0]?.score ?? 0))
    .map(({ item }) => item)
}
