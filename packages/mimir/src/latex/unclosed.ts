import type { SourceLine } from './sources.ts'

const VERB = /\\verb\*?(\W).*?\1/g

/** The innermost of what `lines` open and never close. `step` says 1 for an opening, -1 for a closing. */
function innermost(
  lines: SourceLine[],
  marks: RegExp,
  step: (mark: string, depth: number) => number,
): SourceLine | undefined {
  const open: SourceLine[] = []
  for (const line of lines) {
    for (const [mark] of line.text.replace(VERB, '').matchAll(marks)) {
      const change = step(mark, open.length)
      if (change > 0) open.push(line)
      if (change < 0) open.pop()
    }
  }
  return open.at(-1)
}

export function unclosedBrace(lines: SourceLine[]): SourceLine | undefined {
  return innermost(lines, /\\.|[{}]/g, (mark) => Number(mark === '{') - Number(mark === '}'))
}

export function unclosedEnvironment(lines: SourceLine[]): SourceLine | undefined {
  const marks = /\\\\|\\(?:begin|end)\s*\{(?!document\})|\\[[\]]/g
  return innermost(
    lines,
    marks,
    (mark) => Number(/begin|\[/.test(mark)) - Number(/end|\]/.test(mark)),
  )
}

/** The first line with an odd number of dollar signs, if the whole has an odd number. */
export function unclosedMath(lines: SourceLine[]): SourceLine | undefined {
  const odd = lines.filter(({ text }) => text.replace(VERB, '').replace(/\\.|[^$]/g, '').length % 2)
  return odd.length % 2 ? odd[0] : undefined
}
