import * as z from 'zod'

// These lines are on users' disks. Add record types and optional fields; change nothing.

const id = z.string().regex(/^i-[1-9]\d{0,8}$/)
const inSession = { at: z.number(), session: z.string() }
const ofNote = { ...inSession, id }

const noteText = z.object({
  author: z.enum(['agent', 'user']),
  title: z.string(),
  /** For the user's own note, its whole text. */
  reason: z.string(),
  whyNotNow: z.string().optional(),
})
export type NoteText = z.infer<typeof noteText>

const ending = z.enum(['closed', 'expired', 'loaded', 'withdrawn'])
export type Ending = z.infer<typeof ending>

export const DESTINATION_KINDS = ['task', 'loop'] as const
/** What a note has become in another plugin. */
const destination = z.object({ kind: z.enum(DESTINATION_KINDS), id: z.string() })
export type Destination = z.infer<typeof destination>

const added = noteText.extend({
  type: z.literal('added'),
  ...ofNote,
  turn: z.number(),
  /** A message's id. Absent for a note made before the session's first message. */
  anchor: z.string().optional(),
})
export type Note = z.infer<typeof added>

export const recordSchema = z.discriminatedUnion('type', [
  added,
  z.object({ type: z.literal('seen'), ...ofNote }),
  z.object({ type: z.literal('heard'), ...ofNote }),
  z.object({
    type: z.literal('ended'),
    ...ofNote,
    how: ending,
    reason: z.string().optional(),
    /** Beside `closed`, which is all that a release without this field, or this kind, sees. */
    movedTo: destination.optional().catch(undefined),
  }),
  /** The agent has been given the reason for a close. */
  z.object({ type: z.literal('told'), ...ofNote }),
  z.object({ type: z.literal('restored'), ...ofNote }),
  z.object({ type: z.literal('deleted'), ...ofNote }),
  z.object({ type: z.literal('forked'), ...inSession, ids: z.array(id) }),
  z.object({ type: z.literal('damageSeen'), at: z.number(), count: z.number(), last: z.number() }),
])
export type NoteRecord = z.infer<typeof recordSchema>
