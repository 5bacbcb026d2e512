import { Button, ErrorText, formatTime, useAction, usePlugin } from '@dsh-quintet/kit/ui'
import { type ReactElement, useState } from 'react'
import type { ArchivedView } from '../contract.ts'
import { useCall, useText } from './hooks.ts'
import { NoteBody } from './NoteBody.tsx'

interface ArchivedNoteProps {
  sessionId: string
  note: ArchivedView
}

export function ArchivedNote({ sessionId, note }: ArchivedNoteProps): ReactElement {
  const t = useText()
  const call = useCall()
  const action = useAction()
  const { language } = usePlugin()
  const [isConfirming, setConfirming] = useState(false)
  const send = (name: 'restore' | 'delete') => (): void =>
    action.run(() => call(name, { sessionId, id: note.id }))
  const restoreLabel = note.ending ? 'archive.restore' : 'archive.move'
  const fate = note.movedTo
    ? t(`moved.${note.movedTo.kind}`, { id: note.movedTo.id })
    : t(`ending.${note.ending ?? 'none'}`)
  const facts = [note.id, fate, formatTime(note.at, language)]

  return (
    <li aria-label={note.title}>
      <div className="note">
        <NoteBody note={note} />
        {note.endReason && <p className="aside">{t('archive.reason', { text: note.endReason })}</p>}
      </div>
      <div className="actions">
        <span className="facts">{facts.join(' · ')}</span>
        <Button
          size="sm"
          variant="outline"
          className={isConfirming ? 'danger' : undefined}
          disabled={action.isBusy}
          onClick={send(isConfirming ? 'delete' : 'restore')}
        >
          {t(isConfirming ? 'archive.confirm' : restoreLabel)}
        </Button>
        {note.ending && (
          <Button size="sm" variant="ghost" onClick={() => setConfirming(!isConfirming)}>
            {t(isConfirming ? 'cancel' : 'archive.delete')}
          </Button>
        )}
      </div>
      <ErrorText error={action.error} />
    </li>
  )
}
