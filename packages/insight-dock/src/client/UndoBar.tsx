import { Button, useAction } from '@dsh-quintet/kit/ui'
import type { ReactElement } from 'react'
import type { NoteView } from '../contract.ts'
import { Bar } from './Bar.tsx'
import { useCall, useText } from './hooks.ts'

interface UndoBarProps {
  sessionId: string
  note: NoteView
  onDone(): void
}

export function UndoBar({ sessionId, note, onDone }: UndoBarProps): ReactElement {
  const t = useText()
  const call = useCall()
  const action = useAction()
  return (
    <Bar text={t('closed', { title: note.title })} error={action.error} onDone={onDone}>
      <Button
        size="sm"
        variant="ghost"
        data-takes-focus
        disabled={action.isBusy}
        onClick={() => action.run(() => call('restore', { sessionId, id: note.id }).then(onDone))}
      >
        {t('undo')}
      </Button>
    </Bar>
  )
}
