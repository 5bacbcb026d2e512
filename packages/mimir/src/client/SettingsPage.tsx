import { SettingsForm } from '@dsh-quintet/kit/ui'
import type { ReactElement } from 'react'
import { useText } from './hooks.ts'

const KEYS = [
  'workspaceDir',
  'arxiv.maxResults',
  'latex.engine',
  'latex.timeoutMs',
  'reviewer.model',
  'reviewer.maxRounds',
] as const

export function SettingsPage(): ReactElement {
  const t = useText()
  const fields = KEYS.map((key) => ({ key, label: t(key), description: t(`${key}.about`) }))
  return (
    <>
      <SettingsForm fields={fields} />
      <p className="q-setting-text">{t('thanks')}</p>
    </>
  )
}
