import { localDay } from '../text/days.ts'
import { topicOf } from '../text/words.ts'
import type { Entry } from './entries.ts'
import type { Library, Passage } from './library.ts'
import { likelihoodFor } from './signals.ts'

const CANDIDATES = 120
/** An answer seldom repeats the words of its question, so it borrows them from those around it. */
const FROM_PREVIOUS = [0.7, 0.5]
const FROM_NEXT = [0.4, 0.3]
/** And from anywhere in its sitting: the same session, on the same day. */
const FROM_SITTING = 0.3

/** For each term of the query, the most that any lender offers. */
type Terms = number[]

function lend<Key>(loans: Map<Key, Terms>, to: Key, terms: Terms, share: number): void {
  const held = loans.get(to) ?? []
  loans.set(to, held)
  for (let term = 0; term < terms.length; term += 1) {
    held[term] = Math.max(held[term] ?? 0, share * (terms[term] ?? 0))
  }
}

function lendAround(loans: Map<Entry, Terms>, entry: Entry, terms: Terms): void {
  lend(loans, entry, terms, 1)
  for (const [side, shares] of [
    ['next', FROM_PREVIOUS],
    ['previous', FROM_NEXT],
  ] as const) {
    let neighbour: Entry | undefined = entry
    for (const share of shares) {
      neighbour = neighbour?.[side]
      if (neighbour) lend(loans, neighbour, terms, share)
    }
  }
}

const sum = (terms: Terms = []): number => terms.reduce((total, score) => total + score, 0)
const sittingOf = ({ session, at }: Entry): string => `${session} ${localDay(at)}`

/** The best passage of each entry that bears on the query, best first. */
export function rank(
  { index }: Library,
  query: string,
  accepts: (entry: Entry) => boolean,
): Passage[] {
  const topic = topicOf(query)
  const hits = index.search(topic, CANDIDATES, ({ entry }) => accepts(entry))
  const best = new Map(hits.toReversed().map(({ item }) => [item.entry, item]))
  const loans = new Map<Entry, Terms>()
  const sittings = new Map<string, Terms>()
  for (const [{ entry }, terms] of index.scoresByTerm(topic, [...best.values()].reverse())) {
    lendAround(loans, entry, terms)
    lend(sittings, sittingOf(entry), terms, FROM_SITTING)
  }
  const likelihood = likelihoodFor(query)
  const scoreOf = (entry: Entry): number =>
    (sum(loans.get(entry)) + sum(sittings.get(sittingOf(entry)))) * likelihood(entry)
  return [...loans.keys()]
    .filter(accepts)
    .map((entry) => ({ entry, score: scoreOf(entry) }))
    .sort((a, b) => b.score - a.score)
    .map(({ entry }) => best.get(entry) ?? { entry, start: 0 })
}
