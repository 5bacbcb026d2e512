// Lets a name, a caption or a value hold what a cited title may, such as `CO₂`, `−` or `Nguyễn`.
import { escapeTex } from '../latex/escape.ts'
import { setupOf } from './setup.ts'
import { loadTables } from './tables.ts'
import { TexWriter } from './tex-writer.ts'

/** Left as it is. Chinese sets these marks its own way, and TeX would join their spellings into others. */
const PUNCTUATION = /^[‘’“”–—…·\u3000-\u303f\uff01-\uff5e]/
/** pdfLaTeX would make ¡ or ¿ of it and the quotation mark. */
const INVERTED_MARK = /[!?](?=‘)/g

export type SpellSymbols = (tex: string) => string

/** For TeX that is escaped already. What pdfLaTeX cannot print stays, for an engine that can. */
export async function symbolSpeller(): Promise<SpellSymbols> {
  const [tables, setup] = [await loadTables(), { ...setupOf(), ownLetters: PUNCTUATION }]
  return (tex) =>
    tex.replace(INVERTED_MARK, '$&{}').replace(/\P{ASCII}\p{M}*/gu, (character) => {
      const writer = new TexWriter(tables, setup)
      const spelled = writer.letters(character, 'record')
      return writer.lost[0] ? character : spelled
    })
}

/** LaTeX that prints this text. */
export async function texOf(text: string): Promise<string> {
  const tex = escapeTex(text)
  // The tables are slow to load, and most texts need none.
  return /\P{ASCII}/u.test(tex) ? (await symbolSpeller())(tex) : tex
}
