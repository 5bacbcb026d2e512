import { oneLine } from '@dsh-quintet/kit/text'

/** Braces are spelled out, since BibTeX counts even escaped ones. */
const WORDS: Record<string, string> = {
  '\\': 'textbackslash',
  '{': 'textbraceleft',
  '}': 'textbraceright',
  '~': 'textasciitilde',
  '^': 'textasciicircum',
  '<': 'textless',
  '>': 'textgreater',
  '|': 'textbar',
  ß: 'ss',
  ø: 'o',
  Ø: 'O',
  ł: 'l',
  Ł: 'L',
  æ: 'ae',
  ı: 'i',
}
const ACCENTS: Record<string, string> = {
  '\u0300': '`',
  '\u0301': "'",
  '\u0302': '^',
  '\u0303': '~',
  '\u0304': '=',
  '\u0306': 'u',
  '\u0307': '.',
  '\u0308': '"',
  '\u030a': 'r',
  '\u030b': 'H',
  '\u030c': 'v',
  '\u0323': 'd',
  '\u0327': 'c',
}
const SYMBOL_NAMES =
  `alpha beta gamma delta epsilon zeta eta theta iota kappa lambda mu nu xi pi rho
  sigma tau upsilon phi chi psi omega Gamma Delta Theta Lambda Xi Pi Sigma Phi Psi Omega infty leq geq
  approx to pm times`.split(/\s+/)
/** pdfLaTeX has no text glyph for most of these. */
const SYMBOLS = new Map(
  [...'αβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ∞≤≥≈→±×'].map((mark, index) => [mark, SYMBOL_NAMES[index]]),
)
/** Commands of LaTeX itself that only draw something. */
const MATH = new Set([
  ...SYMBOL_NAMES,
  ...`varepsilon varphi ell sqrt frac log ln exp sin cos min max sum cdot circ sim simeq le ge neq in
  bar hat tilde vec overline prime star ast partial nabla rightarrow otimes oplus odot mathrm mathcal
  mathbf mathit mathsf textrm rm`.split(/\s+/),
])

function escapeCharacter(character: string): string {
  if ('&%$#_'.includes(character)) return `\\${character}`
  if (WORDS[character]) return `{\\${WORDS[character]}}`
  if (SYMBOLS.has(character)) return `{\\ensuremath{\\${SYMBOLS.get(character)}}}`
  // BibTeX would cut a letter of several bytes in half to make an initial.
  const [, letter, mark = ''] = /^([a-z])(\p{M})$/iu.exec(character.normalize('NFD')) ?? []
  return ACCENTS[mark] ? `{\\${ACCENTS[mark]}{${letter}}}` : character
}

/** LaTeX that prints exactly this text. */
export function escapeTex(text: string): string {
  return [...oneLine(text.normalize().replace(/\p{Cc}/gu, ' '))].map(escapeCharacter).join('')
}

function isPlainMath(math: string): boolean {
  let depth = 0
  const isBalanced = [...math].every((mark) => {
    depth += Number(mark === '{') - Number(mark === '}')
    return depth >= 0
  })
  const commands = math.match(/\\[a-z]*/gi) ?? []
  const isKnown = commands.every((command) => MATH.has(command.slice(1)))
  return isBalanced && depth === 0 && isKnown && !/\^\^|[%#&]|[^ -~]|[_^]$/.test(math)
}

/** The same for arXiv's text, in which simple formulas, accents and `\&` are meant as TeX. */
export function escapeArxivText(text: string): string {
  const marks = new Map(Object.entries(ACCENTS).map(([mark, command]) => [command, mark]))
  const prose = (part: string): string =>
    part
      .replace(
        /\{\\(['"`^~=.])([a-z])\}|\\(['"`^~=.])(?:\{([a-z])\}|([a-z]))/gi,
        (_, ...groups) => {
          const [command = '', letter] = groups.slice(0, 5).filter(Boolean)
          return `${letter}${marks.get(command)}`
        },
      )
      .replace(/\\([&%#_])/g, '$1')
      .split(' ')
      .map(escapeTex)
      .join(' ')
  return oneLine(text)
    .split(/(\$[^$]+\$)/)
    .map((part, index) => (index % 2 && isPlainMath(part.slice(1, -1)) ? part : prose(part)))
    .join('')
}
