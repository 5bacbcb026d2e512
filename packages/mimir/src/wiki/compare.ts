import { isDeepStrictEqual } from 'node:util'
import type { TableChange } from '../views.ts'
import type { Contents, Tables } from './contents.ts'
import { keyOf } from './rows.ts'

/** How the rows of an import stand to the wiki's, for each table that has any. */
export function compareTables(contents: Contents, tables: Tables): TableChange[] {
  const given = new Map(Object.entries(tables))
  return [...new Set([...given.keys(), ...contents.tables.keys()])].flatMap((table) => {
    const [rows, stored] = [given.get(table) ?? [], contents.tables.get(table) ?? new Map()]
    if (rows.length + stored.size === 0) return []
    const shared = rows.filter((row) => stored.has(keyOf(table, row)))
    const same = shared.filter((row) => isDeepStrictEqual(row, stored.get(keyOf(table, row))))
    return {
      table,
      added: rows.length - shared.length,
      same: same.length,
      different: shared.length - same.length,
      missing: stored.size - shared.length,
    }
  })
}
