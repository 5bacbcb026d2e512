export type { LedgerFormat } from './format.ts'
export { type Decision, Ledger, type Reading } from './ledger.ts'
export { ledgerPool } from './pool.ts'
