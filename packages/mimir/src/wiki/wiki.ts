import { join } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { ledgerPool, type Reading } from '@dsh-quintet/kit/ledger'
import type { Workspace } from '../workspace.ts'
import type { Backups } from './backups.ts'
import { type Change, type Contents, type Tables, wikiFormat } from './contents.ts'
import { keyOf, type Row, type Table } from './rows.ts'

export interface ImportResult {
  tables: Record<string, { imported: number; skipped: number }>
  backup?: string
}

const ledgers = ledgerPool(wikiFormat)

export function now(): string {
  return new Date().toISOString()
}

export function existing<Name extends Table>(
  contents: Contents,
  table: Name,
  id: string,
): Row<Name> {
  const row = contents.get(table, id)
  if (row) return row
  throw new Refusal('notFound', `The table ${table} has no ${id}. List it to see the ids.`, { id })
}

/** `wiki.jsonl` in the research folder. */
export class Wiki {
  readonly file: string
  readonly #backups: Backups

  constructor(workspace: Workspace, backups: Backups) {
    this.file = workspace.path(join(workspace.research, 'wiki.jsonl'))
    this.#backups = backups
  }

  read(): Promise<Reading<Contents>> {
    return ledgers(this.file).read()
  }

  async contents(): Promise<Contents> {
    return (await this.read()).state
  }

  /** Writes the rows that `decide` gives, all or none. */
  write<Result>(decide: (contents: Contents) => [Tables, Result]): Promise<Result> {
    return this.#change('put', decide)
  }

  put<Name extends Table>(
    table: Name,
    decide: (contents: Contents) => Row<Name>,
  ): Promise<Row<Name>> {
    return this.write((contents) => {
      const row = decide(contents)
      return [{ [table]: [row] }, row]
    })
  }

  /** Sets the fields of one row that are not `undefined` in `fields`. */
  patch<Name extends Table>(
    table: Name,
    id: string,
    fields: (row: Row<Name>) => Partial<Row<Name>>,
  ): Promise<Row<Name>> {
    return this.put(table, (contents) => {
      const row = existing(contents, table, id)
      const given = Object.entries(fields(row)).filter(([, value]) => value !== undefined)
      return { ...row, ...Object.fromEntries(given) }
    })
  }

  import(tables: Tables, mode: 'merge' | 'replace'): Promise<ImportResult> {
    return this.#change(mode === 'merge' ? 'put' : 'replace', (contents) => {
      const backup = mode === 'replace' ? this.#backups.beforeReplace(contents) : undefined
      const taken: Tables = {}
      const counts: ImportResult['tables'] = {}
      for (const [table, rows] of Object.entries(tables)) {
        const kept = mode === 'merge' ? contents.tables.get(table) : undefined
        const added = rows.filter((row) => !kept?.has(keyOf(table, row)))
        taken[table] = added
        counts[table] = { imported: added.length, skipped: rows.length - added.length }
      }
      return [taken, { tables: counts, backup }]
    })
  }

  async backUp(): Promise<void> {
    this.#backups.daily(await this.contents())
  }

  async #change<Result>(
    type: Change['type'],
    decide: (contents: Contents) => [Tables, Result],
  ): Promise<Result> {
    return ledgers(this.file).update((contents) => {
      this.#backups.daily(contents)
      const [tables, result] = decide(contents)
      return { append: [{ type, at: now(), tables }], result }
    })
  }
}
