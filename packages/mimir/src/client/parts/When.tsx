import { formatTime, usePlugin } from '@dsh-quintet/kit/ui'
import type { ReactElement } from 'react'

/** An imported row may hold any text as its time. */
export function When({ time }: { time: string | number }): ReactElement {
  const { language } = usePlugin()
  const at = new Date(time).getTime()
  return <span className="q-muted">{Number.isNaN(at) ? time : formatTime(at, language)}</span>
}
