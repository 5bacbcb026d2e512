import { Icon, type ToolCardProps } from '@dsh-quintet/kit/ui'
import type { ReactElement, ReactNode } from 'react'
import { useText } from '../hooks.ts'
import { ICONS } from '../icons.ts'

interface CardProps<Value> extends Pick<ToolCardProps, 'result'> {
  title: string
  children(value: Value): ReactNode
}

/** DSH may have put a note in place of a long or pruned result. */
function parsed<Value>(text: string): Value | undefined {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** A tool's call in the chat: running, failed, or its result. */
export function Card<Value>({ title, result, children }: CardProps<Value>): ReactElement {
  const t = useText()
  const value = result && !result.isError ? parsed<Value>(result.text) : undefined
  return (
    <section className="card tool-card" aria-label={title}>
      <p className="q-row q-muted">
        <Icon path={ICONS.book} />
        {title}
        {!result && <span>{t('working')}</span>}
      </p>
      {value
        ? children(value)
        : result && <p className={result.isError ? 'q-error' : ''}>{result.text}</p>}
    </section>
  )
}
