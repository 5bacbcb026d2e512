import { Button, ErrorText, ICONS, IconButton, useAction } from '@dsh-quintet/kit/ui'
import { type ReactElement, useEffect } from 'react'
import type { NoteView } from '../contract.ts'
import { useCall, useText } from './hooks.ts'

/** After that, the archive is the way back. */
export const BAR_MS = 12_000

interface UndoBarProps {
  sessionId: string
  note: NoteView
  onDone(): void
}

export function UndoBar({ sessionId, note, onDone }: UndoBarProps): ReactElement {
  const t = useText()
  const call = useCall()
  const action = useAction()
  useEffect(() => {
    const timer = setTimeout(onDone, BAR_MS)
    return () => clearTimeout(timer)
  }, [onDone])

  return (
    <div className="undo">
      <div className="line">
        <span className="preview" role="status">
          {t('closed', { title: note.title })}
        </span>
        <Button
          size="sm"
          variant="ghost"
          data-takes-focus
          disabled={action.isBusy}
          onClick={() => action.run(() => call('restore', { sessionId, id: note.id }).then(onDone))}
        >
          {t('undo')}
        </Button>
        <IconButton path={ICONS.close} label={t('dismiss')} onClick={onDone} />
      </div>
      <ErrorText error={action.error} />
    </div>
  )
}
