import { LRUCache } from 'lru-cache'
import type { LedgerFormat } from './format.ts'
import { type FileCheck, Ledger } from './ledger.ts'

interface PoolOptions {
  max?: number
  idleMs?: number
  check?: FileCheck
}

/** Gives one ledger per file, and lets the state of an idle one leave memory. */
export function ledgerPool<Entry, State>(
  format: LedgerFormat<Entry, State>,
  { max = 64, idleMs = 10 * 60_000, check }: PoolOptions = {},
): (file: string) => Ledger<Entry, State> {
  const ledgers = new LRUCache<string, Ledger<Entry, State>>({
    max,
    ttl: idleMs,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    memoMethod: (file) => new Ledger(file, format, check),
  })
  return (file) => ledgers.memo(file)
}
