import type { HandOff } from '@dsh-quintet/kit/host'
import { clip } from '@dsh-quintet/kit/text'
import { LIMITS } from '../limits.ts'
import { isPending } from '../records/inbox.ts'
import type { Desk } from './desk.ts'
import { addLoop } from './loops.ts'
import { addNote, deliver, type NoteDraft } from './notes.ts'

// What other plugins hand to Ink.

const originOf = ({ plugin, ref }: HandOff): string => clip(`${plugin} ${ref}`, LIMITS.excerpt)

function noteOf(item: HandOff): NoteDraft {
  return {
    kind: 'preview',
    claim: clip(item.title, LIMITS.line),
    why: originOf(item),
    refs: [],
    detail: clip(item.detail, LIMITS.body) || null,
  }
}

/** The detail is a note on the loop, which `ink_loops get` and recall both find. */
export async function receiveLoop(desk: Desk, item: HandOff): Promise<string> {
  const text = clip(item.text, LIMITS.line)
  const { id } = await addLoop(desk, { text, type: 'pending-option', pointer: originOf(item) })
  if (item.detail) await addNote(desk, { ...noteOf(item), refs: [id], loops: [id] })
  return id
}

/** Takes the place of what is still pending about the same thing. */
export async function receiveItem(desk: Desk, item: HandOff): Promise<string> {
  const { books } = desk
  const question = clip(item.text, LIMITS.line)
  const note = await deliver(desk, { ...noteOf(item), question, newConclusion: true })
  const { table: notes } = await books.read('notes')
  return books.book('inbox').change((inbox) => {
    const same = [...inbox.open.values()].filter(
      ({ noteId }) => notes.items.get(noteId ?? '')?.why === note.why,
    )
    const outdated = same.filter((other) => other.noteId !== note.id && isPending(other))
    return {
      append: outdated.map(({ id }) => ({ op: 'supersede', itemId: id, at: note.at })),
      result: same.find(({ noteId }) => noteId === note.id)?.id ?? note.id,
    }
  })
}
