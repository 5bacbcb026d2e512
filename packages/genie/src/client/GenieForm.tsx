import { Button, Dialog, ErrorText, Input, useAction } from '@dsh-quintet/kit/ui'
import { type FormEvent, type ReactElement, useId, useState } from 'react'
import type { Genie } from '../genies/genies.ts'
import { useCall, useText } from './hooks.ts'

const FIELDS = ['name', 'folder', 'setup', 'check', 'model'] as const

export function GenieForm({ genie, onClose }: { genie: Genie; onClose(): void }): ReactElement {
  const t = useText()
  const call = useCall()
  const action = useAction()
  const prefix = useId()
  const [draft, setDraft] = useState(genie)
  const [isDeleting, setDeleting] = useState(false)

  function save(event: FormEvent): void {
    event.preventDefault()
    action.run(() => call('editGenie', draft).then(onClose))
  }
  const remove = (): void => action.run(() => call('deleteGenie', { id: genie.id }))

  return (
    <Dialog title={genie.name} onClose={onClose}>
      <form className="fields" onSubmit={save}>
        {FIELDS.map((field) => (
          <div key={field}>
            <label htmlFor={prefix + field}>{t(`field.${field}`)}</label>
            <Input
              id={prefix + field}
              spellCheck={false}
              value={draft[field]}
              onChange={(event) => setDraft({ ...draft, [field]: event.target.value })}
            />
            {field !== 'name' && <p className="q-muted">{t(`field.${field}.about`)}</p>}
          </div>
        ))}
        {isDeleting && <p className="q-warning">{t('genie.delete.about')}</p>}
        <ErrorText error={action.error} />
        <div className="q-row">
          <Button
            type="button"
            variant="ghost"
            onClick={isDeleting ? remove : () => setDeleting(true)}
          >
            {t(isDeleting ? 'genie.delete.confirm' : 'genie.delete')}
          </Button>
          <Button type="submit" variant="primary" className="last" disabled={action.isBusy}>
            {t('save')}
          </Button>
        </div>
      </form>
    </Dialog>
  )
}
