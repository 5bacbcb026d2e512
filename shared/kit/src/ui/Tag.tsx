import type { ReactElement, ReactNode } from 'react'

export type Tone = 'good' | 'warn' | 'bad' | 'busy'

/** DSH's own tag exists on 0.2 only. */
export function Tag({ tone, children }: { tone?: Tone; children: ReactNode }): ReactElement {
  return (
    <span className="q-tag" data-tone={tone}>
      {children}
    </span>
  )
}
