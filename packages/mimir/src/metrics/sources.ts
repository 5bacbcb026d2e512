import { hash } from 'node:crypto'
import { extname } from 'node:path'
import { messageOf, Refusal } from '@dsh-quintet/kit/errors'
import { parse } from 'csv-parse/sync'
import type * as z from 'zod'
import { LIMITS } from '../limits.ts'
import type { metricSourceSchema, Row } from '../wiki/rows.ts'
import type { Workspace } from '../workspace.ts'

export type MetricSource = z.infer<typeof metricSourceSchema>

export interface Measured {
  value: number | string
  source: MetricSource & { sha256: string }
}

/** The name itself, or else the only one that differs from it in letter case. */
function choose(names: string[], wanted: string): string {
  const same = names.filter((name) => name === wanted)
  const alike = same[0] ? same : names.filter((name) => name.toLowerCase() === wanted.toLowerCase())
  if (alike.length === 1) return String(alike[0])
  const problem = alike[0] ? 'has more than one' : 'has no'
  throw new Error(`it ${problem} "${wanted}". It has: ${names.slice(0, 30).join(', ')}.`)
}

/** Follows `test.scores.0`. A name may itself hold dots. */
function fromJson(value: unknown, key: string): unknown {
  const object: Record<string, unknown> = Object(value)
  if (Object.hasOwn(object, key)) return object[key]
  const [first = '', ...rest] = key
    .replace(/\[(\d+)\]/g, '.$1')
    .split('.')
    .filter(Boolean)
  const inner = object[choose(value instanceof Object ? Object.keys(object) : [], first)]
  return rest.length > 0 ? fromJson(inner, rest.join('.')) : inner
}

const GROUPED = /^[-+]?[1-9]\d{0,2}\.\d{3}$/
/** Not `1,234`, which may itself be grouped. */
const DECIMAL_COMMA = /^(?![-+]?[1-9]\d{0,2},\d{3}$)[-+]?\d[\d.]*,\d+$/

function fromTable(text: string, { key, row }: MetricSource): unknown {
  // Spreadsheets write semicolons where the decimal mark is a comma.
  const delimiter =
    ['\t', ';'].find((mark) => text.trimStart().split('\n', 1)[0]?.includes(mark)) ?? ','
  const [header = [], ...rows] = parse(text, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    // A first line such as `sep=;` is a hint for Excel.
    from_line: /^sep=.\s/i.test(text) ? 2 : 1,
    trim: true,
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
  })
  if (header.length === 0) throw new Error('it is empty.')
  const column = header.indexOf(choose(header, key))
  const cells = rows.at(row ? row - 1 : -1)
  if (!cells) throw new Error(`it has only ${rows.length} rows.`)
  const cell = cells[column] ?? ''
  const comma = GROUPED.test(cell) && rows.flat().find((other) => DECIMAL_COMMA.test(other))
  if (comma) {
    throw new Error(
      `"${cell}" may mean thousands, since the file also has "${comma}". Save it with decimal points and no grouping.`,
    )
  }
  return /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(cell) ? Number(cell) : cell
}

/** Python writes NaN and Infinity into JSON, which has no such values. */
function withQuotedNaN(json: string): string {
  return json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"|(NaN|-?Infinity)/g, (text, bare) =>
    bare ? `"${bare}"` : text,
  )
}

function valueIn(text: string, source: MetricSource): unknown {
  const extension = extname(source.path).toLowerCase()
  if (extension === '.json') return fromJson(JSON.parse(withQuotedNaN(text)), source.key)
  if (extension === '.csv' || extension === '.tsv') return fromTable(text, source)
  throw new Error('it is not a .json, .csv or .tsv file.')
}

export function readMetric(workspace: Workspace, source: MetricSource): Measured {
  const file = workspace.find(source.path)
  try {
    const bytes = workspace.bytes(file, LIMITS.resultFileBytes)
    if (!bytes) throw new Error('it is a folder.')
    const value = valueIn(new TextDecoder().decode(bytes), source)
    if (typeof value !== 'number' && (typeof value !== 'string' || value === '')) {
      throw new Error('it is empty there, or holds more than one value.')
    }
    return {
      // JSON has no infinity, so that is kept as text.
      value: Number.isFinite(value) ? value : String(value),
      source: { ...source, path: workspace.name(file), sha256: hash('sha256', bytes) },
    }
  } catch (error) {
    throw new Refusal(
      'invalid',
      `Cannot read ${source.key} from ${source.path}: ${messageOf(error)}`,
    )
  }
}

/** Whether a file is no longer what was fingerprinted. One that cannot be read has changed. */
export function hasChanged(workspace: Workspace, path: string, sha256: string): boolean {
  try {
    return workspace.fingerprint(path, LIMITS.resultFileBytes) !== sha256
  } catch {
    return true
  }
}

/** The metrics whose result file has changed since they were read, each with that file. */
export function staleMetrics(
  workspace: Workspace,
  experiment: Row<'experiments'>,
): [string, string][] {
  return Object.entries(experiment.metricSources ?? {}).flatMap(([name, { path, sha256 }]) =>
    hasChanged(workspace, path, sha256) ? [[name, path]] : [],
  )
}
