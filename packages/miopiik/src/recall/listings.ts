import { readdirSync, statSync } from 'node:fs'

/** A folder's time is coarse, so a change this soon after another may not show in it. */
const SETTLED_MS = 2_000

/** Spares a look at each of the many logs that most sessions never have. */
export class Listings {
  readonly #known = new Map<string, { changedAt: number; names: Set<string> }>()

  /** Every name that has been seen in the folder, so that a deleted file is still looked at. */
  of(dir: string): Set<string> {
    const changedAt = statSync(dir, { throwIfNoEntry: false })?.mtimeMs
    const known = this.#known.get(dir)
    if (changedAt === undefined || changedAt === known?.changedAt) return known?.names ?? new Set()
    const names = new Set([...(known?.names ?? []), ...readdirSync(dir)])
    this.#known.set(dir, { changedAt: Date.now() - changedAt > SETTLED_MS ? changedAt : 0, names })
    return names
  }
}
