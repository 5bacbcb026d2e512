import { oneLine } from '@dsh-quintet/kit/text'

/** Braces are spelled out, since BibTeX counts even escaped ones. */
export const SPECIALS = new Map([
  ...[...'&%$#_'].map((character) => [character, `\\${character}`] as const),
  ['\\', '{\\textbackslash}'],
  ['{', '{\\textbraceleft}'],
  ['}', '{\\textbraceright}'],
  ['~', '{\\textasciitilde}'],
  ['^', '{\\textasciicircum}'],
  ['<', '{\\textless}'],
  ['>', '{\\textgreater}'],
  ['|', '{\\textbar}'],
])

/** One line in which nothing is a command. Characters beyond ASCII stay: `texOf` spells those too. */
export function escapeTex(text: string): string {
  const line = oneLine(text.normalize().replace(/\p{Cc}/gu, ' '))
  return Array.from(line, (character) => SPECIALS.get(character) ?? character).join('')
}
