import { deliver } from '../notes/notes.ts'
import type { InkSession } from '../store/session.ts'
import { isPending } from './records.ts'

export const LOSS = 'storage:restored'

/** Tells the user that files had vanished from the workspace, and come back from their copy. */
export async function deliverLoss(ink: InkSession): Promise<void> {
  const { restored, wipeInstead } = ink.phrases
  const claim = restored(ink.config.stateRoot)
  // One that still waits says all that another would.
  const { open } = await ink.ledgers.read('inbox')
  if (open.values().some((item) => isPending(item) && item.claim === claim)) return
  const draft = { kind: 'preview', claim, question: wipeInstead, why: LOSS, refs: [] }
  await deliver(ink, draft, { blocking: true })
}
