import type { ArchiveView, DockView } from '../contract.ts'
import { LIMITS } from '../limits.ts'
import { openEntries, ownNotesElsewhere, statusOf } from '../notes/book.ts'
import { hasNewDamage } from '../notes/damage.ts'
import type { Note, NoteText } from '../notes/records.ts'
import { awaitingSight, expiryOf } from '../notes/rules.ts'
import type { Snapshot } from './store.ts'

export const HIDDEN_DOCK: DockView = {
  enabled: false,
  isRunning: false,
  notes: [],
  awaitingSight: [],
  archived: 0,
}

function content({ id, author, title, reason, whyNotNow }: Note): NoteText & { id: string } {
  return { id, author, title, reason, whyNotNow }
}

export function dockView(snapshot: Snapshot, isRunning: boolean): DockView {
  const { book, session, now, lifetimeMs, file, unreadable } = snapshot
  const notes = openEntries(book, session).map((entry) => ({
    ...content(entry.note),
    status: statusOf(entry),
    expiresAt: expiryOf(entry, lifetimeMs),
  }))
  const expiries = notes.flatMap(({ expiresAt }) => expiresAt ?? [])
  return {
    enabled: true,
    isRunning,
    notes,
    awaitingSight: isRunning ? [] : awaitingSight(book, session),
    expiresInMs: expiries.length > 0 ? Math.min(...expiries) - now : undefined,
    archived: book.archive.size + ownNotesElsewhere(book, session).length,
    damage: hasNewDamage(book, unreadable)
      ? { file, count: unreadable.length, firstLine: unreadable[0] ?? 0 }
      : undefined,
  }
}

export function archiveView({ book, session }: Snapshot, wanted: number): ArchiveView {
  const entries = [...book.archive.values(), ...ownNotesElsewhere(book, session)].reverse()
  const pages = Math.max(1, Math.ceil(entries.length / LIMITS.archivePage))
  const page = Math.min(wanted, pages - 1)
  const notes = entries
    .slice(page * LIMITS.archivePage, (page + 1) * LIMITS.archivePage)
    .map(({ note, end }) => ({
      ...content(note),
      ending: end?.how,
      at: end?.at ?? note.at,
      endReason: end?.reason,
      movedTo: end?.movedTo,
    }))
  return { notes, page, pages }
}
