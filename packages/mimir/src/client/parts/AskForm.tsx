import { Button, ErrorText, Input, useAction } from '@dsh-quintet/kit/ui'
import { type FormEvent, type ReactElement, type ReactNode, useState } from 'react'
import { useText } from '../hooks.ts'

interface AskFormProps {
  label: string
  verb: string
  /** Whether the text stays after it was sent, as a search should. */
  keepsText?: boolean
  work(text: string): Promise<unknown>
  children?: ReactNode
}

/** One field and its button. */
export function AskForm({ label, verb, keepsText, work, children }: AskFormProps): ReactElement {
  const t = useText()
  const { run, isBusy, error } = useAction()
  const [text, setText] = useState('')
  function submit(event: FormEvent): void {
    event.preventDefault()
    run(() => work(text).then(() => keepsText || setText('')))
  }
  return (
    <>
      <form className="q-row" onSubmit={submit}>
        <Input
          className="grow"
          aria-label={label}
          placeholder={label}
          value={text}
          onChange={(event) => setText(event.target.value)}
        />
        <Button type="submit" variant="primary" disabled={isBusy || !text.trim()}>
          {isBusy ? t('working') : verb}
        </Button>
        {children}
      </form>
      <ErrorText error={error} />
    </>
  )
}
