import { ICONS, IconButton } from '@dsh-quintet/kit/ui'
import { type ReactElement, useEffect } from 'react'
import type { Destination } from '../contract.ts'
import { useText } from './hooks.ts'
import { BAR_MS } from './UndoBar.tsx'

export interface Moved extends Destination {
  title: string
}

export function MovedBar({ moved, onDone }: { moved: Moved; onDone(): void }): ReactElement {
  const t = useText()
  const { kind, id, title } = moved
  useEffect(() => {
    const timer = setTimeout(onDone, BAR_MS)
    return () => clearTimeout(timer)
  }, [onDone])

  return (
    <div className="undo">
      <div className="line">
        <span className="preview" role="status">
          {t('moved', { place: t(`moved.${kind}`, { id }), title })}
        </span>
        <IconButton path={ICONS.close} label={t('dismiss')} data-takes-focus onClick={onDone} />
      </div>
    </div>
  )
}
