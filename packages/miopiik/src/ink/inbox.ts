import { countCharacters } from '@dsh-quintet/kit/text'
import { type Item, isPending } from '../records/inbox.ts'
import type { Note } from '../records/notes.ts'
import { readDetail } from '../store/details.ts'
import { daysSince } from '../text/days.ts'
import type { Desk } from './desk.ts'

export const TIERS = ['T0', 'T1', 'T2', 'T3'] as const
export type Tier = (typeof TIERS)[number]
export type Preview = Item & { tier: Tier }
export type Mark = 'read' | 'star' | 'unstar' | 'defer'

/** What the marks around a preview cost, beside its claim and question. */
const PREVIEW_OVERHEAD = 8

/** Tiers are computed and never stored, since loops close and topics change. */
export async function withTiers({ books }: Desk, items: Item[]): Promise<Preview[]> {
  const { epoch } = await books.read('observations')
  const loops = await books.read('loops')
  const rank = (item: Item): number => {
    if (item.blocking) return 0
    if (item.branchId || loops.open.get(item.loopId ?? '')?.status === 'active') return 1
    return item.newConclusion ? 2 : 3
  }
  return items
    .map((item) => ({ ...item, tier: TIERS[rank(item) + (item.epoch === epoch ? 0 : 1)] ?? 'T3' }))
    .reverse()
    .sort((a, b) => a.tier.localeCompare(b.tier) || b.createdAt - a.createdAt)
}

export async function pendingItems(desk: Desk): Promise<Preview[]> {
  const inbox = await desk.books.read('inbox')
  return withTiers(desk, [...inbox.open.values()].filter(isPending))
}

/** What was starred before today. */
export async function resurfacedItems(desk: Desk): Promise<Preview[]> {
  const items = [...(await desk.books.read('inbox')).open.values()]
  const isDue = ({ status, markedAt, createdAt }: Item): boolean =>
    status === 'starred' && daysSince(markedAt ?? createdAt, Date.now()) > 0
  return withTiers(desk, items.filter(isDue))
}

/** The first previews that fit the budget, and always one. */
export function fitting(previews: Preview[], budget: number): Preview[] {
  let used = 0
  const tooMany = previews.findIndex(({ claim, question }) => {
    used += countCharacters(claim + (question ?? '')) + PREVIEW_OVERHEAD
    return used > budget
  })
  return tooMany < 0 ? previews : previews.slice(0, Math.max(1, tooMany))
}

export interface Opened {
  item: Item
  note: Note | null
  detailRef: string | null
  detail: string | null
}

/** Opening does not mark an item as read. */
export async function openItem({ books }: Desk, id: string): Promise<Opened> {
  const item = (await books.read('inbox')).require(id)
  const note = (await books.read('notes')).table.items.get(item.noteId ?? '') ?? null
  const detailRef = note?.detailRef ?? null
  const stored = detailRef && (await readDetail(books, detailRef))
  return { item, note, detailRef, detail: stored || (note?.detail ?? null) }
}

export async function markItem({ books }: Desk, id: string, op: Mark): Promise<void> {
  await books.write('inbox', (inbox) => [{ op, itemId: inbox.require(id).id, at: Date.now() }])
}
