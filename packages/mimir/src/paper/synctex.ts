import { gunzipSync } from 'node:zlib'
import { Refusal } from '@dsh-quintet/kit/errors'
import { bibEntries } from '../latex/bib.ts'
import type { Place } from '../latex/diagnostic.ts'
import { outputOf } from '../latex/folder.ts'
import type { Sources } from '../latex/sources.ts'
import { LIMITS } from '../limits.ts'
import type { Workspace } from '../workspace.ts'
import type { Spot } from './spot.ts'

interface Mark {
  kind: string
  input: string
  line: number
  x: number
}

/** A horizontal box: a line of text, or a part of one. */
interface Box extends Mark {
  right: number
  top: number
  bottom: number
  marks: Mark[]
}

const SCALED_POINTS = (65_536 * 72.27) / 72
const RECORD = /^([(xgk$h])(\d+),(\d+)(?:,-?\d+)?:(-?\d+),(-?\d+|=)(?::(-?\d+),(-?\d+),(-?\d+))?/

function boxesOn(synctex: string, page: number): Box[] {
  const setting = (name: string): number =>
    Number(new RegExp(`^${name}:(-?\\d+)`, 'm').exec(synctex)?.[1])
  const scale = setting('Unit') / SCALED_POINTS
  const [left, top] = [setting('X Offset'), setting('Y Offset')]
  const start = synctex.indexOf(`\n{${page}\n`)
  const records = start < 0 ? '' : synctex.slice(start, synctex.indexOf(`\n}${page}\n`, start))
  const boxes: Box[] = []
  const open: Box[] = []
  let y = 0
  for (const record of records.split('\n')) {
    if (record === ')') open.pop()
    const [, kind, input = '', line, h, v, width, height, depth] = RECORD.exec(record) ?? []
    if (!kind) continue
    // An equals sign repeats the last value.
    if (v !== '=') y = (Number(v) + top) * scale
    const mark = { kind, input, line: Number(line), x: (Number(h) + left) * scale }
    if (kind !== '(') {
      open.at(-1)?.marks.push(mark)
      continue
    }
    const edges = {
      right: mark.x + Number(width) * scale,
      top: y - Number(height) * scale,
      bottom: y + Number(depth) * scale,
    }
    const box = { ...mark, ...edges, marks: [] }
    boxes.push(box)
    open.push(box)
  }
  return boxes.filter((box) => box.bottom > box.top)
}

/** Nearest first, and of those that hold the spot the smallest. */
function byNearness(boxes: Box[], { x, y }: Spot): Box[] {
  const distance = (box: Box): number =>
    Math.hypot(Math.max(box.x - x, x - box.right, 0), Math.max(box.top - y, y - box.bottom, 0))
  const area = (box: Box): number => (box.right - box.x) * (box.bottom - box.top)
  return boxes.toSorted((a, b) => distance(a) - distance(b) || area(a) - area(b))
}

/** A box has the line on which its paragraph ends. The space after a word has the word's own. */
function marksFor(box: Box, x: number): Mark[] {
  const inner = box.marks.filter((mark) => mark.x < box.right - 0.01)
  const after = inner.filter((mark) => mark.kind === 'g' && mark.x >= x)
  return [...after, ...inner.reverse(), box]
}

/** The .bib entry that a line of BibTeX's output came from. */
function entryAt(sources: Sources, bbl: string, line: number): Place | undefined {
  const before = sources.linesOf(bbl)?.slice(0, line).join('\n') ?? ''
  const item = before.slice(before.lastIndexOf('\\bibitem'))
  const key = /^\\bibitem\s*(?:\[[^\]]*\]\s*)?\{([^{}]+)\}/.exec(item)?.[1]
  for (const file of sources.bibliographies()) {
    const entry = bibEntries(sources.linesOf(file) ?? []).find((one) => one.key === key)
    if (entry) return { file, line: entry.line }
  }
  return undefined
}

/** A compile that was cut off leaves half a file, which is as good as none. */
function unpacked(packed: Buffer | undefined): string {
  try {
    return packed ? gunzipSync(packed, { maxOutputLength: LIMITS.logBytes }).toString() : ''
  } catch {
    return ''
  }
}

/** The line of the paper's own files that made a spot of its PDF. */
export function sourceOf(workspace: Workspace, sources: Sources, spot: Spot): Place {
  const synctex = unpacked(workspace.bytes(outputOf(sources, 'synctex.gz'), LIMITS.logBytes))
  const inputs = [...synctex.matchAll(/^Input:(\d+):(.+\.(?:tex|bbl))$/gim)]
  const files = new Map(inputs.map(([, tag, path]) => [tag, sources.fileNamed(`${path}`, '')]))
  for (const box of byNearness(boxesOn(synctex, spot.page), spot)) {
    for (const { input, line } of marksFor(box, spot.x)) {
      const file = files.get(input)
      const place = file?.endsWith('.bbl') ? entryAt(sources, file, line) : file && { file, line }
      if (place && line > 0) return place
    }
  }
  throw new Refusal('noSource', 'No source line is known for that spot. Compile the paper first.')
}
