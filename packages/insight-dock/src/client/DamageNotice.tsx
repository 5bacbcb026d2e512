import { ErrorText, ICONS, IconButton, useAction } from '@dsh-quintet/kit/ui'
import type { ReactElement } from 'react'
import type { DockView } from '../contract.ts'
import { useCall, useText } from './hooks.ts'

interface DamageNoticeProps {
  sessionId: string
  damage: NonNullable<DockView['damage']>
}

export function DamageNotice({ sessionId, damage }: DamageNoticeProps): ReactElement {
  const t = useText()
  const call = useCall()
  const action = useAction()
  return (
    <div className="damage q-warning">
      <div>
        <p role="alert">{t('damage', damage)}</p>
        <ErrorText error={action.error} />
      </div>
      <IconButton
        path={ICONS.close}
        label={t('dismiss')}
        onClick={() => action.run(() => call('dismissDamage', { sessionId }))}
      />
    </div>
  )
}
