import { countCharacters } from '@dsh-quintet/kit/text'
import { Button, ErrorText, Input, useAction } from '@dsh-quintet/kit/ui'
import { type FormEvent, type ReactElement, useState } from 'react'
import type { NoteView } from '../contract.ts'
import { LIMITS } from '../limits.ts'
import { useCall, useText } from './hooks.ts'

interface ReasonFormProps {
  sessionId: string
  note: NoteView
  onCancel(): void
  onClosed(): void
}

export function ReasonForm({ sessionId, note, onCancel, onClosed }: ReasonFormProps): ReactElement {
  const t = useText()
  const call = useCall()
  const action = useAction()
  const [reason, setReason] = useState('')
  const count = countCharacters(reason.trim())
  const isTooLong = count > LIMITS.closeReason
  const label = t('reason.label', { title: note.title })

  function submit(event: FormEvent): void {
    event.preventDefault()
    action.run(() => call('close', { sessionId, id: note.id, reason }).then(onClosed))
  }

  return (
    <form className="card" onSubmit={submit}>
      <p className="question">{label}</p>
      <div className="actions">
        <Input
          autoFocus
          className="reason"
          aria-label={label}
          aria-invalid={isTooLong}
          value={reason}
          onChange={(event) => setReason(event.target.value)}
          onKeyDown={(event) => {
            if (event.key === 'Escape' && !event.nativeEvent.isComposing) onCancel()
          }}
        />
        <Button
          type="submit"
          size="sm"
          variant="primary"
          disabled={count === 0 || isTooLong || action.isBusy}
        >
          {t('reason.submit')}
        </Button>
        <Button size="sm" variant="ghost" onClick={onCancel}>
          {t('cancel')}
        </Button>
      </div>
      {isTooLong ? (
        <p className="q-error" role="alert">
          {t('reason.tooLong', { count, limit: LIMITS.closeReason })}
        </p>
      ) : (
        <p className="aside">{t('reason.hint')}</p>
      )}
      <ErrorText error={action.error} />
    </form>
  )
}
