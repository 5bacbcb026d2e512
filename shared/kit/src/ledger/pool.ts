import { LRUCache } from 'lru-cache'
import type { LedgerFormat } from './format.ts'
import { type FileCheck, Ledger, type WorkspacePlace } from './ledger.ts'

interface PoolOptions {
  max?: number
  idleMs?: number
  check?: FileCheck
}

/** Gives one ledger per file, and lets the state of an idle one leave memory. */
export function ledgerPool<Entry, State>(
  format: LedgerFormat<Entry, State>,
  { max = 64, idleMs = 10 * 60_000, check }: PoolOptions = {},
): (file: string, place?: WorkspacePlace) => Ledger<Entry, State> {
  const ledgers = new LRUCache<string, Ledger<Entry, State>, { place?: WorkspacePlace }>({
    max,
    ttl: idleMs,
    // With the cache's own purging and clock, each use would set two timers.
    ttlResolution: 0,
    updateAgeOnGet: true,
    memoMethod: (file, _, { context }) => new Ledger(file, format, check, context.place),
  })
  let isPurgeDue = false
  function purgeLater(): void {
    if (isPurgeDue) return
    isPurgeDue = true
    setTimeout(() => {
      isPurgeDue = false
      ledgers.purgeStale()
      if (ledgers.size > 0) purgeLater()
    }, idleMs).unref()
  }
  return (file, place) => {
    purgeLater()
    return ledgers.memo(file, { context: { place } })
  }
}
