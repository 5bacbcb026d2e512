import { ErrorText, ICONS, IconButton } from '@dsh-quintet/kit/ui'
import { type ReactElement, useEffect } from 'react'
import { useText } from './hooks.ts'

/** After that, the archive is the way back. */
const BAR_MS = 12_000

interface BarProps {
  text: string
  error?: unknown
  onDone(): void
  /** A button that takes the focus in place of the one that dismisses the bar. */
  children?: ReactElement
}

/** Says for a moment what became of a note. */
export function Bar({ text, error, onDone, children }: BarProps): ReactElement {
  const t = useText()
  useEffect(() => {
    const timer = setTimeout(onDone, BAR_MS)
    return () => clearTimeout(timer)
  }, [onDone])

  return (
    <div className="undo">
      <div className="line">
        <span className="preview" role="status">
          {text}
        </span>
        {children}
        <IconButton
          path={ICONS.close}
          label={t('dismiss')}
          data-takes-focus={children ? undefined : true}
          onClick={onDone}
        />
      </div>
      <ErrorText error={error} />
    </div>
  )
}
