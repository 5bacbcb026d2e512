import { tokenize } from '@dsh-quintet/kit/search'
import type { Capability } from './capability.ts'
import { textsOf } from './texts.ts'

export type CatalogueLanguage = 'English' | 'Chinese'

const HAN = /\p{Script=Han}/u
const NOT_LATIN = /(?!\p{Script=Latin})\p{L}/u

/** The language that most descriptions are in. Any text without Han characters counts as English. */
export function languageOf(capabilities: Capability[]): CatalogueLanguage {
  const chinese = capabilities.filter(({ description }) => HAN.test(description)).length
  return chinese > capabilities.length / 2 ? 'Chinese' : 'English'
}

export function isInOtherScript(query: string, language: CatalogueLanguage): boolean {
  return language === 'Chinese' ? !HAN.test(query) : NOT_LATIN.test(query)
}

/** Whether even the best result has under half of the query's words. */
export function foundLittle(query: string, best: Capability | undefined): boolean {
  if (!best) return true
  const found = new Set(tokenize(Object.values(textsOf(best)).join(' ')))
  const wanted = tokenize(query)
  return wanted.filter((term) => found.has(term)).length < wanted.length / 2
}
