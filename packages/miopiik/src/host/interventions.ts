import { findFact, invalidateFact } from '../facts/facts.ts'
import type { Desk } from '../ink/desk.ts'
import { deskOfLoop, settleLoop } from '../ink/loops.ts'
import type { Scope } from '../records/facts.ts'

// What the user does to the books, from the page or by command.

const REASON = 'intervention:ui'

export async function userSettlesLoop(
  desk: Desk,
  op: 'close' | 'drop',
  id: string,
  session?: string,
): Promise<void> {
  const { books } = await deskOfLoop(desk, id, session)
  await settleLoop(books, id, { op, by: 'user', reason: REASON })
}

export async function userInvalidatesFact(desk: Desk, id: string, scope?: Scope): Promise<void> {
  await invalidateFact(desk, await findFact(desk, id, scope), REASON)
}
