import { stem } from 'porter2'
import { onFirstUse } from '../lazy.ts'
import { normalise, plainSpelling, withoutAttached } from './spelling.ts'

const STOP_WORDS = new Set(
  `a about after again all also am an and any are as at be been before between both but by can could
  d did do does during each for from had has have he help her here him his how i if in into is it its
  just like ll m me more most my need no not of on only or other our out over own please re s same she
  should so some such t tell than that the their them then there these they this those through to too
  under up us ve very want was we were what when where which while who why will with would you
  your`.split(/\s+/),
)

/** Scripts that put no spaces between words: those of syllables, and those of letters. */
const SYLLABIC = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ーｰﾞﾟ\u3099\u309a`
const LETTERED = String.raw`\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`
const HANGUL = String.raw`\p{sc=Hangul}`
const IN_WORD = String.raw`[\p{L}\p{M}\p{N}]`
// In pieces, since the segmenter takes quadratic time on one long run.
const runPattern = onFirstUse(
  () =>
    new RegExp(
      [
        `([${SYLLABIC}]{1,200})`,
        `([${IN_WORD}&&[${LETTERED}]]{1,200})`,
        `(${HANGUL}{1,64})`,
        `[${IN_WORD}--[${SYLLABIC}${LETTERED}${HANGUL}]]{1,64}`,
      ].join('|'),
      'gv',
    ),
)
/** The seams in `readFile`, `HTTPServer` and `base64`, but not in `URLs`. */
const SEAMS = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\d)(?=\D)|(?<=\D)(?=\d)/u

const segmenter = onFirstUse(() => new Intl.Segmenter('zh', { granularity: 'word' }))

export interface Token {
  /** What it is indexed under. */
  term: string
  /** Before stemming. */
  word: string
}

/** A stop word keeps its letter case, since only that tells `IT` and `Will` from `it` and `will`. */
export const stopTerm = (written: string): string => `~${written}`
export const isStopTerm = (term: string): boolean => term.startsWith('~')

const asItIs = (word: string): Token => ({ term: word, word })

function windowsOf(run: string, width: number): string[] {
  const characters = [...run]
  return characters.slice(width - 1).map((_, at) => characters.slice(at, at + width).join(''))
}

/** The words of a text without spaces, by dictionary. */
export const segmentsOf = (run: string): string[] =>
  Array.from(segmenter().segment(run), ({ segment }) => segment)

function wordToken(written: string): Token {
  const lower = written.toLowerCase()
  if (STOP_WORDS.has(lower)) return { term: stopTerm(written), word: lower }
  const word = plainSpelling(lower)
  return { term: stem(word), word }
}

/** `GitHub` gives its parts and the whole, so that both "git" and "github" find it. */
function wordTokens(run: string): Token[] {
  if (/^[A-Z]?[a-z]+$/.test(run)) return [wordToken(run)]
  const whole = wordToken(run)
  const parts = run.split(SEAMS)
  if (parts.length > 1) return [whole, ...parts.map((part) => wordToken(part.toLowerCase()))]
  const bare = withoutAttached(whole.word)
  return bare === whole.word ? [whole] : [whole, asItIs(bare)]
}

/** The stretches of a text that are written in one way, each of one word or more. */
export const runsOf = (text: string): RegExpStringIterator<RegExpExecArray> =>
  text.matchAll(runPattern())

/** Whether a word may begin anywhere in the run. */
export const isUnspaced = ([, ...scripts]: RegExpExecArray): boolean => scripts.some(Boolean)

/** Where spaces do not part the words, every few characters stand in for those that are not known. */
export function tokensOfRun([run, syllabic, lettered, hangul]: RegExpExecArray): Token[] {
  if (hangul) return [...new Set([run, withoutAttached(run), ...windowsOf(run, 2)])].map(asItIs)
  if (!syllabic && !lettered) return wordTokens(run)
  return [...segmentsOf(run), ...windowsOf(run, syllabic ? 2 : 4)].map(asItIs)
}

/** With repeats, and with stop words. */
export function tokensOf(text: string): Token[] {
  const tokens: Token[] = []
  for (const run of runsOf(normalise(text))) tokens.push(...tokensOfRun(run))
  return tokens
}

/** The terms that say what a text is about, with repeats. They are the same in any letter case. */
export function tokenize(text: string): string[] {
  return tokensOf(text).flatMap(({ term }) => (isStopTerm(term) ? [] : term))
}

/** As `tokenize`, but with the stop words, in lower case: for finding a phrase such as "go to". */
export function stemsOf(text: string): string[] {
  return tokensOf(text).map(({ term, word }) => (isStopTerm(term) ? word : term))
}

/** Every four letters of an English term, which match typos and words that are run together. */
export function fragmentsOf(term: string): string[] {
  if (!/^[a-z]+$/.test(term)) return []
  const marked = `^${term}$`
  return Array.from(
    { length: marked.length - 3 },
    (_, start) => `#${marked.slice(start, start + 4)}`,
  )
}
