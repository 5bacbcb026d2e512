import { Button, Dialog, ErrorText, useAction } from '@dsh-quintet/kit/ui'
import type { ReactElement, ReactNode } from 'react'
import { useText } from '../hooks.ts'

interface ConfirmProps {
  title: string
  /** The button that does it. */
  verb: string
  isWide?: boolean
  /** Another way out, between Cancel and the main button. */
  other?: { verb: string; work(): Promise<unknown> }
  work(): Promise<unknown>
  onClose(): void
  children: ReactNode
}

/** A dialog that closes once its work is done, and otherwise shows why it failed. */
export function Confirm({ verb, work, other, children, ...dialog }: ConfirmProps): ReactElement {
  const t = useText()
  const { run, isBusy, error } = useAction()
  const start = (chosen: () => Promise<unknown>) => (): void =>
    run(() => chosen().then(dialog.onClose))
  return (
    <Dialog {...dialog}>
      <div className="stack">
        {children}
        <ErrorText error={error} />
        <div className="q-row end">
          <Button variant="ghost" onClick={dialog.onClose}>
            {t('cancel')}
          </Button>
          {other && (
            <Button variant="outline" disabled={isBusy} onClick={start(other.work)}>
              {other.verb}
            </Button>
          )}
          <Button variant="primary" disabled={isBusy} onClick={start(work)}>
            {verb}
          </Button>
        </div>
      </div>
    </Dialog>
  )
}
