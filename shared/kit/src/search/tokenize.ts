import { stem } from 'porter2'

const STOP_WORDS = new Set(
  `a about after again all also am an and any are as at be been before between both but by can could
  d did do does during each for from had has have he help her here him his how i if in into is it its
  just like ll m me more most my need no not of on only or other our out over own please re s same she
  should so some such t tell than that the their them then there these they this those through to too
  under up us ve very want was we were what when where which while who why will with would you
  your`.split(/\s+/),
)

/** Scripts that put no spaces between words. */
const UNSPACED = String.raw`\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}`
// In pieces, since the segmenter takes quadratic time on one long run.
const RUNS = new RegExp(
  String.raw`([${UNSPACED}]{1,200})|[[\p{L}\p{M}\p{N}]--[${UNSPACED}]]{1,64}`,
  'gv',
)
/** The seams in `readFile`, `HTTPServer` and `base64`, but not in `URLs`. */
const SEAMS = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\d)(?=\D)|(?<=\D)(?=\d)/u

const segmenter = new Intl.Segmenter('zh', { granularity: 'word' })

/** Dictionary words, plus every pair of characters for the words that the dictionary lacks. */
function unspacedTerms(run: string): string[] {
  const words = Array.from(segmenter.segment(run), ({ segment }) => segment)
  const characters = [...run]
  return [...words, ...characters.slice(1).map((second, index) => `${characters[index]}${second}`)]
}

/** `GitHub` gives its parts and the whole, so that both "git" and "github" find it. */
function wordTerms(run: string): string[] {
  if (/^[a-z]+$/.test(run)) return STOP_WORDS.has(run) ? [] : [stem(run)]
  const parts = run.split(SEAMS)
  return (parts.length > 1 ? [run, ...parts] : parts)
    .map((part) => part.toLowerCase())
    .filter((word) => !STOP_WORDS.has(word))
    .map(stem)
}

/** The terms of English or Chinese text and of identifiers, with repeats. */
export function tokenize(text: string): string[] {
  const terms: string[] = []
  for (const [run, unspaced] of text.normalize('NFKC').matchAll(RUNS)) {
    terms.push(...(unspaced ? unspacedTerms(run) : wordTerms(run)))
  }
  return terms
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
