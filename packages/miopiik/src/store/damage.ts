import { LOGS } from '../records/logs.ts'
import { type Anomaly, Table } from '../records/table.ts'
import type { Books } from './books.ts'

export interface Damage {
  file: string
  line: number
  kind: 'malformed' | Anomaly['kind']
  id?: string
}

/** The lines of a session's logs, and of the shared facts, that replay skipped or overruled. */
export async function damageIn(books: Books): Promise<Damage[]> {
  const ledgers = [...LOGS.map((log) => books.book(log)), books.workspace.sharedFacts]
  const damage = ledgers.map(async ({ ledger }): Promise<Damage[]> => {
    const { state, unreadable } = await ledger.read()
    const malformed = unreadable.map((line) => ({ line, kind: 'malformed' as const }))
    return [...malformed, ...(state instanceof Table ? state.anomalies : [])]
      .map((anomaly) => ({ file: ledger.file, ...anomaly }))
      .sort((a, b) => a.line - b.line)
  })
  return (await Promise.all(damage)).flat()
}
