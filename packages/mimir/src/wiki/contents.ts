import type { LedgerFormat } from '@dsh-quintet/kit/ledger'
import { SearchIndex } from '@dsh-quintet/kit/search'
import * as z from 'zod'
import { type AnyRow, keyOf, type Row, schemaOf, type Table } from './rows.ts'

export type Tables = Record<string, AnyRow[]>

/** One line is one whole change, so a crash cannot leave half an import. */
const changeSchema = z.discriminatedUnion('type', [
  z.object({
    type: z.enum(['put', 'replace']),
    at: z.string(),
    tables: z
      .record(z.string(), z.array(z.looseObject({})))
      .refine((tables) =>
        Object.entries(tables).every(([table, rows]) =>
          rows.every((row) => schemaOf(table).safeParse(row).success),
        ),
      ),
  }),
])
export type Change = z.infer<typeof changeSchema>

export interface Match {
  table: string
  row: AnyRow
}

const SEARCHED = ['papers', 'ideas', 'claims', 'projects', 'experiments']
const BODY = ['arxivId', 'authors', 'summary', 'notes', 'hypothesis', 'failureReason', 'evidence']

/** The wiki's rows, by table and key, oldest first. */
export class Contents {
  readonly tables = new Map<string, Map<string, AnyRow>>()
  readonly #tableOf = new WeakMap<AnyRow, string>()
  /** Built at the first search. */
  #index: SearchIndex<AnyRow, 'title' | 'body'> | undefined

  all<Name extends Table>(table: Name): Row<Name>[] {
    return [...(this.tables.get(table)?.values() ?? [])] as Row<Name>[]
  }

  get<Name extends Table>(table: Name, key: string): Row<Name> | undefined {
    return this.tables.get(table)?.get(key) as Row<Name> | undefined
  }

  apply({ type, tables }: Change): void {
    if (type === 'replace') {
      this.tables.clear()
      this.#index = undefined
    }
    for (const [table, rows] of Object.entries(tables)) {
      const stored = this.tables.get(table) ?? new Map<string, AnyRow>()
      this.tables.set(table, stored)
      for (const row of rows) {
        const earlier = stored.get(keyOf(table, row))
        if (earlier) this.#index?.delete(earlier)
        stored.set(keyOf(table, row), row)
        this.#addToIndex(table, row)
      }
    }
  }

  search(query: string, limit: number, table?: string): Match[] {
    if (!this.#index) {
      this.#index = new SearchIndex({ title: 3, body: 1 }, { fragments: false })
      for (const [name, rows] of this.tables) {
        for (const row of rows.values()) this.#addToIndex(name, row)
      }
    }
    return this.#index
      .search(query, limit, (row) => !table || this.#tableOf.get(row) === table)
      .map(({ item }) => ({ table: String(this.#tableOf.get(item)), row: item }))
  }

  #addToIndex(table: string, row: AnyRow): void {
    if (!this.#index || !SEARCHED.includes(table)) return
    this.#tableOf.set(row, table)
    this.#index.set(row, {
      title: [row.title, row.name, row.text, row.tags].flat().join(' '),
      body: BODY.flatMap((field) => row[field]).join(' '),
    })
  }
}

export const wikiFormat: LedgerFormat<Change, Contents> = {
  record: changeSchema,
  initial: () => new Contents(),
  apply: (contents, change) => contents.apply(change),
}
