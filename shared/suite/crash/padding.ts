import { appendFile, glob, stat } from 'node:fs/promises'
import { join } from 'node:path'
import type { Dice } from './dice.ts'
import type { Place } from './kinds.ts'

/** More than a round adds to DSH's own log. */
const HEADROOM = 256 * 1_024

/**
 * Brings each ledger that was written after `since` to just under one size with a blank line, and
 * gives that size. With it as the limit, the plugins' writes tear while DSH's own go on.
 */
export async function padLedgers(place: Place, since: number, dice: Dice): Promise<number> {
  const { dsh, session } = place
  const folders = [
    join(dsh.home, 'quintet'),
    join(session.cwd, '.dsh'),
    join(session.cwd, '.research'),
  ]
  const files = await Array.fromAsync(glob(folders.map((folder) => join(folder, '**/*.jsonl'))))
  const all = await Promise.all(files.sort().map(async (file) => ({ file, ...(await stat(file)) })))
  const ledgers = all.filter(({ mtimeMs }) => mtimeMs >= since)
  const limit = Math.max(0, ...ledgers.map(({ size }) => size)) + HEADROOM
  for (const { file, size } of ledgers) {
    await appendFile(file, '\n'.padStart(limit - size - dice.below(60)))
  }
  return limit
}
