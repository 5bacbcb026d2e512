import { LRUCache } from 'lru-cache'
import type { LedgerFormat } from './format.ts'
import { Ledger } from './ledger.ts'

/** Gives one ledger per file, and lets the state of an idle one leave memory. */
export function ledgerPool<Entry, State>(
  format: LedgerFormat<Entry, State>,
  idleMs = 10 * 60_000,
): (file: string) => Ledger<Entry, State> {
  const ledgers = new LRUCache<string, Ledger<Entry, State>>({
    max: 64,
    ttl: idleMs,
    ttlAutopurge: true,
    updateAgeOnGet: true,
    memoMethod: (file) => new Ledger(file, format),
  })
  return (file) => ledgers.memo(file)
}
