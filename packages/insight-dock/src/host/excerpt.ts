import { messageOf, Refusal } from '@dsh-quintet/kit/errors'
import { type Host, readMessages } from '@dsh-quintet/kit/host'
import type { Entry } from '../notes/book.ts'
import { type ExcerptItem, excerptAround } from '../notes/excerpt.ts'

/**
 * Reads the conversation around a note from the session log. A fork's own log comes first, since
 * it goes on differently; a note that was restored from elsewhere is read where it was made.
 */
export async function readExcerpt(
  host: Host,
  { note, session }: Entry,
  radius: number,
): Promise<ExcerptItem[]> {
  let cause = 'the session log no longer holds its message'
  try {
    for (const id of new Set(note.anchor ? [session, note.session] : [note.session])) {
      const excerpt = excerptAround(await readMessages(host, id), note.anchor, radius)
      if (excerpt) return excerpt
    }
  } catch (error) {
    cause = messageOf(error)
  }
  const message = `The conversation around ${note.id} cannot be read: ${cause}. The note stays open.`
  throw new Refusal('unreadable', message, { cause })
}
