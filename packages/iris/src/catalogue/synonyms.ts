/** Puts a request into the words that tools are described in. */
import { type Synonyms, stemsOf, tokenize } from '@dsh-quintet/kit/search'
import { VALUES, VOCABULARY } from './vocabulary.ts'

/** Beside 1 for the query's own words. */
const WEIGHT = 0.8
/** In a request of more words, synonyms count less and less: it says enough in its own. */
const SHORT_REQUEST = 4
const LONGEST_PHRASE = 3

/** Read at the first search, to keep it out of DSH's boot. */
let byPhrase: Map<string, string[]> | undefined

/** Each phrase's stems, with the lists of words that it may mean. */
function readVocabulary(): Map<string, string[]> {
  const meanings = new Map<string, string[]>()
  for (const line of VOCABULARY.trim().split(/\n+/)) {
    const [said = '', meant = said] = line.split('>')
    const phrases = new Set(said.split(',').map((phrase) => stemsOf(phrase).join(' ')))
    for (const phrase of phrases) {
      meanings.set(phrase, [...(meanings.get(phrase) ?? []), ...meant.split('+')])
    }
  }
  return meanings
}

export function synonymsFor(query: string): Synonyms[] {
  byPhrase ??= readVocabulary()
  const stems = stemsOf(query)
  const meant = VALUES.flatMap(([value, words]) => (value.test(query) ? words.split('+') : []))
  for (const start of stems.keys()) {
    for (let length = 1; length <= LONGEST_PHRASE; length += 1) {
      meant.push(...(byPhrase.get(stems.slice(start, start + length).join(' ')) ?? []))
    }
  }
  const said = new Set(stems)
  const weight = WEIGHT * Math.min(1, SHORT_REQUEST / tokenize(query).length)
  return [...new Set(meant)].map((words) => ({
    words: words
      .split(/[ ,]+/)
      .filter((word) => !said.has(stemsOf(word).join(' ')))
      .join(' '),
    standFor: [...said].filter((stem) => byPhrase?.get(stem)?.includes(words)),
    weight,
  }))
}
