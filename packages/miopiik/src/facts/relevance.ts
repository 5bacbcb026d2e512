import { SearchIndex } from '@dsh-quintet/kit/search'
import type { Desk } from '../ink/desk.ts'
import type { Fact } from '../records/facts.ts'
import { topicOf } from '../text/words.ts'

interface FactIndex {
  index: SearchIndex<Fact, 'text'>
  indexed: Set<Fact>
}

const CANDIDATES = 12
/** Of the best score. Below it, a fact shares only a common word with the prompt. */
const RELEVANT = 0.3

/** By the session's table, and so for as long as that is in memory. */
const indexes = new WeakMap<object, FactIndex>()

/** Those of `facts` that bear on the prompt, best first. */
export async function relevantFacts(desk: Desk, facts: Fact[], prompt: string): Promise<Fact[]> {
  const table = await desk.books.read('facts')
  const known = indexes.get(table) ?? {
    index: new SearchIndex<Fact, 'text'>({ text: 1 }, { fragments: false }),
    indexed: new Set<Fact>(),
  }
  indexes.set(table, known)
  const current = new Set(facts)
  for (const fact of known.indexed.difference(current)) known.index.delete(fact)
  for (const fact of current.difference(known.indexed)) {
    known.index.set(fact, { text: [fact.claim, ...Object.keys(fact.files ?? {})].join(' ') })
  }
  known.indexed = current
  // A long prompt says what it wants at its start or at its end.
  const query = `${topicOf(prompt)} ${prompt.length > 2_000 ? topicOf(prompt.slice(-1_000)) : ''}`
  const hits = known.index.search(query, CANDIDATES)
  return hits
    .filter(({ score }) => score >= RELEVANT * (hits[0]?.score ?? 0))
    .map(({ item }) => item)
}
