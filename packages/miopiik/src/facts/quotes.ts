import { hash } from 'node:crypto'
import type { LedgerFormat } from '@dsh-quintet/kit/ledger'
import * as z from 'zod'
import type { Fact } from '../records/facts.ts'
import { REDACTED } from '../text/secrets.ts'

const verdictSchema = z.object({ key: z.string(), quote: z.int() })
export type Verdict = z.infer<typeof verdictSchema>
/** For each claim that was checked, which of its quotes the user wrote, or -1. It holds no text. */
export type Verdicts = Map<string, number>

export const verdictsFormat: LedgerFormat<Verdict, Verdicts> = {
  record: verdictSchema,
  initial: () => new Map(),
  apply: (verdicts, { key, quote }) => void verdicts.set(key, quote),
}

/** A shorter quote would be found in any conversation. */
const MIN_QUOTE = 4

/** What the user may have said: the quote, one in the provenance, or the claim itself. */
function quotesOf({ quote, provenance, claim }: Fact): string[] {
  const cited = provenance.flatMap((source) => /["“「](.+)["”」]/.exec(source)?.[1] ?? [])
  return quote ? [quote] : [...cited, claim]
}

/** Whose log to look in. An old workspace fact does not say. */
export function speakerSession(fact: Fact, current: string): string | undefined {
  return fact.session ?? (fact.scope === 'session' ? current : undefined)
}

/** Changes with the claim, so that an edited ledger cannot borrow a verdict. */
export function verdictKey(fact: Fact, current: string): string {
  const checked = [speakerSession(fact, current), fact.claim, quotesOf(fact)]
  return hash('sha256', JSON.stringify(checked)).slice(0, 32)
}

/** Case, spacing and punctuation do not make another quote. */
export function spoken(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{P}`]+/gu, '')
}

/** `prompts` have been through `spoken`. */
export function foundQuote(fact: Fact, prompts: string[]): number {
  return quotesOf(fact).findIndex((quote) => {
    const pieces = quote.split(REDACTED).map(spoken)
    if (pieces.join('').length < MIN_QUOTE) return false
    return prompts.some((prompt) => pieces.every((piece) => prompt.includes(piece)))
  })
}

/** The words that DSH's log shows the user to have written. */
export function verifiedQuote(fact: Fact, current: string, verdicts: Verdicts): string | undefined {
  return quotesOf(fact)[verdicts.get(verdictKey(fact, current)) ?? -1]
}
