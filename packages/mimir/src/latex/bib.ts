import type { Entry } from '../arxiv/feed.ts'
import { parseId, withoutVersion } from '../arxiv/ids.ts'
import { escapeArxivText } from './escape.ts'
import { freeName } from './names.ts'

/** Where an entry stands, and as much of it as citing and checking need. */
export interface BibEntry {
  key: string
  line: number
  lastLine: number
  title?: string
  /** Without a version. */
  arxivId?: string
}

const START = /^[ \t]*@(?!comment|string|preamble)\w+\s*[{(]\s*([^\s,]+)\s*,/i
const ARXIV_ID =
  /(?:\beprint\s*=\s*[{"]\s*(?:arxiv:)?|arxiv(?:\.org\/(?:abs|pdf)\/|[:. ]\s?)|[{"]abs\/)(\d{4}\.\d{4,5}|[a-z.-]+\/\d{7})/i

function titleIn(text: string): string | undefined {
  const opening = /[\s,]title\s*=\s*([{"])/i.exec(text)
  if (!opening) return undefined
  const start = opening.index + opening[0].length
  const closer = opening[1] === '{' ? '}' : '"'
  for (let end = start, depth = 0; end < text.length; end += 1) {
    if (depth === 0 && text[end] === closer) return text.slice(start, end)
    depth += Number(text[end] === '{') - Number(text[end] === '}')
  }
  return undefined
}

/** Also reads a file that BibTeX rejects, which is when its lines matter most. */
export function bibEntries(lines: string[]): BibEntry[] {
  const starts = lines.flatMap((text, index) => (/^\s*@\w+\s*[{(]/.test(text) ? index : []))
  return starts.flatMap((start, index) => {
    const lastLine = starts[index + 1] ?? lines.length
    const text = lines.slice(start, lastLine).join('\n')
    const key = START.exec(text)?.[1]
    const arxivId = parseId(ARXIV_ID.exec(text)?.[1] ?? '')
    return key ? { key, line: start + 1, lastLine, title: titleIn(text), arxivId } : []
  })
}

/** The words of a title, without its TeX. */
export function plainTitle(title: string): string {
  return title
    .replace(/\\(?:text[a-z]+|emph|math[a-z]+|ensuremath)|\\[^a-z]|[{}$]/gi, '')
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
}

function asciiWords(text: string): string[] {
  return plainTitle(text).match(/[a-z0-9]+/g) ?? []
}

/** Such as `okoro2019tides`. BibTeX ignores letter case in keys. */
export function keyFor({ authors, published, title }: Entry, taken: BibEntry[]): string {
  const surname = asciiWords(authors[0] ?? '').at(-1) ?? 'arxiv'
  const word = asciiWords(title).find(({ length }) => length > 3) ?? ''
  const keys = new Set(taken.map(({ key }) => key.toLowerCase()))
  const plain = `${surname}${published.slice(0, 4)}${word}`
  return freeName(plain, keys, '')
}

export function bibtexOf(entry: Entry, key: string): string {
  const id = withoutVersion(entry.id)
  // In braces, "and" or a comma is part of one name.
  const names = entry.authors.map((name) =>
    /\sand\s|,/i.test(name) ? `{${escapeArxivText(name)}}` : escapeArxivText(name),
  )
  const fields = Object.entries({
    title: `{${escapeArxivText(entry.title)}}`,
    author: (names.length > 50 ? [...names.slice(0, 10), 'others'] : names).join(' and '),
    year: escapeArxivText(entry.published.slice(0, 4)),
    howpublished: `arXiv:${id}`,
    eprint: id,
    archivePrefix: 'arXiv',
    primaryClass: escapeArxivText(entry.category ?? ''),
    url: `https://arxiv.org/abs/${id}`,
  }).flatMap(([name, value]) => (value ? `  ${name} = {${value}}` : []))
  return `@misc{${key},\n${fields.join(',\n')}\n}\n`
}
