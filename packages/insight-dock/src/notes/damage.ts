import type { Book } from './book.ts'
import type { Change } from './rules.ts'

/** Whether there are unreadable lines other than those that the user has dismissed. */
export function hasNewDamage({ damageSeen }: Book, unreadable: readonly number[]): boolean {
  if (unreadable.length === 0) return false
  return damageSeen?.count !== unreadable.length || damageSeen.last !== unreadable.at(-1)
}

export function dismissDamage(now: number, unreadable: readonly number[]): Change {
  const seen = { at: now, count: unreadable.length, last: unreadable.at(-1) ?? 0 }
  return { append: [{ type: 'damageSeen', ...seen }], result: undefined }
}
