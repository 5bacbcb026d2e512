import { Refusal } from '@dsh-quintet/kit/errors'
import type { Draft, DraftRecord } from '../records/drafts.ts'
import type { Table } from '../records/table.ts'
import { nextIdOf } from '../store/books.ts'
import { daysSince, utcDay } from '../text/days.ts'
import type { Desk } from './desk.ts'

export function requireOpenDraft(drafts: Table<Draft>, id: string): Draft {
  const draft = drafts.require(id)
  if (draft.status === 'open') return draft
  throw new Refusal('settled', `${id} is already ${draft.status}.`, { id })
}

function settlement(draftId: string, status: Draft['status'], settleReason: string): DraftRecord {
  const at = Date.now()
  return { op: 'update', draftId, patch: { status, settledAt: at, settleReason }, at }
}

export async function addDraft(
  { books }: Desk,
  given: Pick<Draft, 'title' | 'summary' | 'artifact' | 'conf' | 'source'>,
): Promise<Draft> {
  const now = Date.now()
  const draft = {
    ...given,
    status: 'open' as const,
    createdAt: now,
    createdDay: utcDay(now),
    settledAt: null,
  }
  const id = await books.create(
    'drafts',
    (id) => ({ op: 'create', draft: { id, ...draft } }),
    nextIdOf,
  )
  return (await books.read('drafts')).require(id)
}

export async function settleDraft(
  { books }: Desk,
  id: string,
  status: Draft['status'],
  reason: string,
): Promise<Draft> {
  await books.write('drafts', (drafts) => [
    settlement(requireOpenDraft(drafts, id).id, status, reason),
  ])
  return (await books.read('drafts')).require(id)
}

export async function expireDrafts({ books, config }: Desk): Promise<void> {
  const days = config.draftExpireDays
  await books.write('drafts', (drafts) =>
    [...drafts.open.values()]
      .filter(({ createdAt }) => daysSince(createdAt, Date.now()) >= days)
      .map(({ id }) => settlement(id, 'expired', `aging:${days}d`)),
  )
}
