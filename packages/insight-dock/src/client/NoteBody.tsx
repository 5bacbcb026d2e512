import type { ReactElement } from 'react'
import type { NoteText } from '../notes/records.ts'
import { useText } from './hooks.ts'

export function NoteBody({ note }: { note: NoteText }): ReactElement {
  const t = useText()
  if (note.author === 'user') return <p className="own-text">{note.reason}</p>
  return (
    <>
      <h3 className="note-title">{note.title}</h3>
      <p>{note.reason}</p>
      <p className="aside">{t('whyNotNow', { text: note.whyNotNow })}</p>
    </>
  )
}
