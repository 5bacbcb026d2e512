// Spells characters in TeX that needs no package. Each is one group that begins with a command,
// which BibTeX takes for one letter when it makes an initial.
import { SPECIALS } from '../latex/escape.ts'
import { ACCENTS, MATH_ACCENTS, pairsOf, T1_SYMBOLS, TEXT_SYMBOLS } from './commands.ts'
import type { Setup } from './setup.ts'
import type { Tables } from './tables.ts'

/** The signs of a formula come in outline fonts, and a `"` would end a BibTeX field. */
const ASCII = new Map([
  ...SPECIALS,
  ...pairsOf(String.raw`<:{\ensuremath{<}} >:{\ensuremath{>}} ":''`),
])
/** Where the table's spelling needs a package, or loses a difference. */
const TEXTS = pairsOf(
  String.raw`«:\guillemotleft »:\guillemotright „:\quotedblbase ‚:\quotesinglbase`,
)
const FORMULAS = pairsOf(
  String.raw`−:- ′:{}' ″:{}'' √:\surd µ:\mu ☉:\odot ★:\star ≲:\lesssim ≳:\gtrsim ⩽:\leqslant ⩾:\geqslant`,
)
/** The stroke of ≠ and ∉. Without it they would say the opposite. */
const NEGATION = '\u0338'
const BELOW = /[\u0323-\u0331]/
/** Biber turns an accent into Unicode, of which pdfLaTeX knows no more than these. */
const KNOWN_TO_PDFLATEX = /^(?![ĩīĭĵ])[\u00c0-\u017e\u0218-\u021b]$/
const INVISIBLE = /[\p{Cf}\p{Variation_Selector}]/gu

export class Speller {
  /** The characters that were left out, or written as others. */
  readonly lost = new Set<string>()
  readonly #tables: Tables
  readonly #setup: Setup
  readonly #formula: (source: string) => string | undefined

  /** `formula` gives safe TeX for the inside of a formula, if there is any. */
  constructor(tables: Tables, setup: Setup, formula: (source: string) => string | undefined) {
    this.#tables = tables
    this.#setup = setup
    this.#formula = formula
  }

  text(text: string): string {
    const quoted = text.replace(INVISIBLE, '').replace(/(?<=^|[\s([])"(?=\S)/g, '``')
    const letters = quoted.normalize().match(/\P{M}\p{M}*|\p{M}+/gu) ?? []
    // TeX would make ¡ and ¿ of these.
    return letters
      .map((letter) => this.#letter(letter))
      .join('')
      .replace(/([!?])`/g, '$1{}`')
  }

  /** What the table writes for it in a formula, unchecked. */
  inFormula(character: string): string | undefined {
    const [base = '', mark] = character.normalize('NFD')
    const affirmed = mark === NEGATION && (/[<=>]/.test(base) ? base : this.inFormula(base))
    const own = affirmed ? `\\not ${affirmed}` : FORMULAS.get(character)
    const spellings = this.#tables.spellings.map((table) => table[character]?.math)
    return [own, ...spellings].find(
      (math) => math && !/\P{ASCII}/u.test(math) && this.#formula(math) !== undefined,
    )
  }

  #letter(letter: string): string {
    if (/^[ -~]$/.test(letter)) return ASCII.get(letter) ?? letter
    if (/^[\s\p{Cc}]$/u.test(letter)) return ' '
    if (this.#setup.ownLetters?.test(letter)) return letter
    const spelled = this.#accented(letter) ?? this.#symbol(letter)
    if (spelled !== undefined) return spelled
    const plain = letter.normalize('NFKC')
    if (plain !== letter) return this.text(plain)
    this.lost.add(letter)
    const bare = letter.normalize('NFD').replace(/\p{M}/gu, '').normalize()
    if (bare !== letter && !letter.normalize('NFD').includes(NEGATION)) return this.text(bare)
    const ascii = this.#tables.toAscii(letter)
    if (/^[ -~]*$/.test(ascii)) return this.text(ascii)
    const code = letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')
    return `{\\relax[U+${code}]\\allowbreak}`
  }

  #symbol(character: string): string | undefined {
    const texts = this.#tables.spellings.map((table) => table[character]?.text)
    const math = this.inFormula(character)
    // A formula's symbols come in outline fonts, and those of text often as bitmaps.
    if (math && !/[ı…]/.test(character)) return `{\\ensuremath{${this.#formula(math)}}}`
    for (const text of [TEXTS.get(character), ...texts]) {
      if (text && /^[a-zA-Z`'.!?-]+$/.test(text)) return text
      const name = /^\\([a-zA-Z]+)$/.exec(text ?? '')?.[1] ?? ''
      if (TEXT_SYMBOLS.has(name)) return `{\\${name}}`
      if (T1_SYMBOLS.has(name)) return this.#inT1(`\\${name}`, this.#tables.toAscii(character))
    }
    return undefined
  }

  /** BibTeX sorts by the letter in the phantom, and takes the word's case from it. */
  #inT1(tex: string, ascii: string): string {
    const phantom = /^[a-z]/i.test(ascii) ? `\\vphantom{${ascii[0]}}` : ''
    const family = this.#setup.isComputerModern ? '\\fontfamily{lmr}' : ''
    return `{${phantom}\\fontencoding{T1}${family}\\selectfont{${tex}}}`
  }

  #accented(letter: string): string | undefined {
    const [base = '', ...all] = letter.normalize('NFD')
    if (!/[a-zA-Z]/.test(base) || !all[0]) return undefined
    const above = all.filter((mark) => ACCENTS.has(mark) && !BELOW.test(mark))
    const [first, second = ''] = above
    const below = all.find((mark) => ACCENTS.has(mark) && BELOW.test(mark))
    const stacked = MATH_ACCENTS.get(second)
    if ([first, stacked, below].filter(Boolean).length < all.length) this.lost.add(letter)
    if (!first && !below) return base
    const isKnown = KNOWN_TO_PDFLATEX.test(letter)
    let tex = first && !isKnown && /[ij]/.test(base) ? `\\${base}` : base
    const accent = (mark: string): string => {
      const name = ACCENTS.get(mark) ?? ''
      if (isKnown) return `\\${name}{${tex}}`
      // Biber leaves this alone. It has no space, at which Biber would split a name.
      return `\\csname\\detokenize{${name}}\\endcsname{${tex}}`
    }
    if (first) tex = accent(first)
    if (stacked) tex = `\\ensuremath{\\${stacked}{\\mbox{${tex}}}}`
    if (below) tex = accent(below)
    if (below === '\u0328') return this.#inT1(tex, base)
    return `{${!isKnown && /[A-Z]/.test(base) ? `\\vphantom{${base}}` : ''}${tex}}`
  }
}
