/** Which words of a query count, and how. */
import { stem } from 'porter2'
import { normalise, plainSpelling } from './spelling.ts'
import { isStopTerm, isUnspaced, runsOf, segmentsOf, stopTerm, tokensOfRun } from './tokenize.ts'

/** Other words for a part of a query. An item scores by the one that it matches best. */
export interface Synonyms {
  words: string
  /** The terms of the query that they stand for. */
  standFor?: string[]
  /** Beside 1 for a word of the query itself. */
  weight: number
}

/** `typed` is a search box's text, whose last word may be unfinished. */
export type Query = string | { typed: string } | { text: string; synonyms: Synonyms[] }

export interface ReadQuery {
  terms: string[]
  /** Stop words that are written as names: `IT`, or `Will` inside a sentence. */
  names: string[]
  /** For a query of nothing else: its capitalised stop words, then all of them in any case. */
  stopWords: string[][]
  /** The query, if it is one Han character. That is often a word, and indexed only in its pairs. */
  character?: string
  synonyms?: Synonyms[]
  /** Whether the query's end may be a part of this word. */
  completes?(word: string): boolean
}

const SENTENCE_START = /(^|[.!?:。\n])[^\p{L}\p{N}]*$/u
/** More than lies between two sentences. */
const LOOK_BACK = 20

function isName({ 0: word, index, input }: RegExpExecArray): boolean {
  if (/^[A-Z]{2,}$/.test(word)) return true
  const before = input.slice(Math.max(0, index - LOOK_BACK), index)
  return /^[A-Z][a-z]+$/.test(word) && !SENTENCE_START.test(before)
}

function inAnyCase(word: string): string[] {
  const capitalised = word.replace(/^./, (first) => first.toUpperCase())
  return [stem(word), ...[...new Set([word, capitalised, word.toUpperCase()])].map(stopTerm)]
}

function completionOf(last: RegExpExecArray): ReadQuery['completes'] {
  const [run] = last
  if (!last.input.endsWith(run)) return undefined
  const start = isUnspaced(last) ? (segmentsOf(run).at(-1) ?? run) : plainSpelling(run)
  // `Wil` leads to `Will`, and `wi` not to every `with`.
  const name = /^[A-Z]/.test(run) ? stopTerm(run) : start
  return (word) => word.startsWith(start) || word.startsWith(name)
}

export function readQuery(query: Query): ReadQuery {
  if (typeof query !== 'string' && 'text' in query) {
    return { ...readQuery(query.text), synonyms: query.synonyms }
  }
  const isTyped = typeof query !== 'string'
  const runs = [...runsOf(normalise(isTyped ? query.typed : query))]
  const tokens = runs.flatMap((run) => tokensOfRun(run).map((token) => ({ ...token, run })))
  const terms = tokens.map(({ term }) => term).filter((term) => !isStopTerm(term))
  const stops = tokens.filter(({ term, run }) => term === stopTerm(run[0]))
  const alone = terms.length === 0 ? stops : []
  const last = isTyped ? runs.at(-1) : undefined
  const [character] = /^\p{sc=Han}$/u.exec(terms.join('')) ?? []
  return {
    terms,
    names: stops.filter(({ run }) => isName(run)).map(({ term }) => term),
    stopWords: [
      alone.filter(({ word, run }) => word !== run[0]).map(({ term }) => term),
      alone.flatMap(({ word }) => inAnyCase(word)),
    ],
    character,
    completes: character ? (word) => word.includes(character) : last && completionOf(last),
  }
}
