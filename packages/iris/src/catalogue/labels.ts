/**
 * The name to show the user for a tool that DSH respelled. DSH keeps only a hash of the server's own
 * spelling, so likely ones are tried against that. A name that is shown is therefore never a wrong one.
 */
import { segmentsOf } from '@dsh-quintet/kit/search'
import { LIMITS } from '../limits.ts'
import type { Capability } from './capability.ts'
import { digestOf, isCut, isRespelled, ownSpellingsIn, withoutDigest } from './spelling.ts'
import { textsOf } from './texts.ts'

/** What servers part their names with, besides `_` and `-`. */
const MARKS = ['.', '/', ':', ' ']
const FOREIGN = /\P{ASCII}+/gu

/** Null once a name has been looked for in vain. */
const ownNames = new WeakMap<Capability, string | null>()

/** Each way to fill the underscores of `kept` with the pieces, after `start`. */
function* fillings(kept: string, pieces: string[], start = ''): Generator<string> {
  const gap = kept.indexOf('_', start.length)
  if (gap < 0) return yield start + kept.slice(start.length)
  const filled = start + kept.slice(start.length, gap)
  for (const piece of pieces) {
    if (kept.startsWith('_'.repeat(piece.length), gap))
      yield* fillings(kept, pieces, filled + piece)
  }
}

/** The name with other punctuation, and then made of the words of the tool's text. */
function* guessesAt(kept: string, text: string): Generator<string> {
  // A run of underscores stands for a word.
  for (const mark of kept.includes('___') ? [] : MARKS)
    yield* fillings(kept, ['_', mark]).take(LIMITS.nameGuesses / MARKS.length)
  const words = new Set(text.match(FOREIGN)?.flatMap(segmentsOf))
  yield* fillings(kept, [...words, '_']).take(LIMITS.nameGuesses)
}

function findOwnName(capability: Capability, server: string, tool: string): string | null {
  const { description, parameterTexts } = textsOf(capability)
  const text = `${description}\n${parameterTexts}`.slice(0, LIMITS.nameGuesses)
  const [mention] = ownSpellingsIn(text, [capability], LIMITS.nameGuesses)
  if (mention) return text.slice(mention.start, mention.end)
  const guesses = guessesAt(withoutDigest(tool), text)
  return guesses.find((guess) => tool.endsWith(digestOf(server, guess))) ?? null
}

/** Keeps the own names that stand in a text, such as one that the user typed. */
export function learnNames(text: string, capabilities: Iterable<Capability>): void {
  for (const { capability, start, end } of ownSpellingsIn(text, capabilities)) {
    ownNames.set(capability, text.slice(start, end))
  }
}

/** Its name with the server's own spelling, or with `…` for what DSH dropped of that, or else as it is. */
export function labelOf(capability: Capability): string {
  if (!capability.mcp || !isRespelled(capability)) return capability.name
  const { server, tool } = capability.mcp
  if (!ownNames.has(capability)) ownNames.set(capability, findOwnName(capability, server, tool))
  const left = `${withoutDigest(tool)}${isCut(capability) ? '…' : ''}`.replace(/[_…]{2,}/g, '…')
  const shown = ownNames.get(capability) ?? (left.includes('…') ? left : tool)
  return `mcp__${server}__${shown}`
}
