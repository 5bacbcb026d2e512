import { messageOf, Refusal } from '@dsh-quintet/kit/errors'
import { validate } from '@dsh-quintet/kit/validate'
import * as z from 'zod'
import type { Contents, Tables } from './contents.ts'
import { type AnyRow, keyOf, schemaOf } from './rows.ts'

/** The tables that every version 3 export has. */
const EXPORTED = 'papers ideas claims projects experiments servers figures events'.split(' ')

const exportSchema = z.object({
  format: z.literal('mimir-wiki'),
  version: z.literal([2, 3]),
  tables: z.record(z.string(), z.array(z.unknown())),
})
/** What DSH's JSON storage holds for the original plugin. */
const storeSchema = z.object({
  unit: z.object({ name: z.literal('research_wiki'), version: z.literal([2, 3]) }),
  tables: z.record(z.string(), z.record(z.string(), z.unknown()).transform(Object.values)),
})

export function snapshotOf(contents: Contents): object {
  const names = new Set([...EXPORTED, ...contents.tables.keys()])
  const tables = [...names].map((name) => [name, [...(contents.tables.get(name)?.values() ?? [])]])
  const exportedAt = new Date().toISOString()
  return { format: 'mimir-wiki', version: 3, exportedAt, tables: Object.fromEntries(tables) }
}

function checkedRows(table: string, rows: unknown[]): AnyRow[] {
  const keys = new Set<string>()
  return rows.map((given, index) => {
    try {
      const row = validate(schemaOf(table), given, 'it')
      const key = keyOf(table, row)
      if (keys.has(key)) throw new Error(`an earlier row has the same key, ${key}.`)
      keys.add(key)
      return row
    } catch (error) {
      throw new Error(`Row ${index + 1} of ${table}: ${messageOf(error)}`)
    }
  })
}

/** Reads an export or the original's live store, and checks every row. */
export function readSnapshot(text: string, name: string): Tables {
  try {
    const value: unknown = JSON.parse(text)
    const schema = value instanceof Object && 'unit' in value ? storeSchema : exportSchema
    const { tables } = validate<{ tables: Record<string, unknown[]> }>(schema, value, 'the file')
    return Object.fromEntries(
      Object.entries(tables).map(([table, rows]) => [table, checkedRows(table, rows)]),
    )
  } catch (error) {
    const cause = messageOf(error)
    throw new Refusal('invalid-input', `Nothing was imported from ${name}. ${cause}`, { cause })
  }
}
