import { formatBytes, Loaded, Placeholder, type SessionProps } from '@dsh-quintet/kit/ui'
import type { ReactElement, ReactNode } from 'react'
import type { Counts, SessionView } from '../contract.ts'
import { useQuery, useText } from './hooks.ts'

const COUNTS: (keyof Counts)[] = ['catalogued', 'mounted', 'visible', 'staged']

function Figures({ view }: { view: Extract<SessionView, { counts: Counts }> }): ReactElement {
  const t = useText()
  const { requests, keptOut, resent } = view.meter
  const bytes = { requests, keptOut: formatBytes(keptOut), resent: formatBytes(resent) }
  return (
    <>
      <dl className="q-counts">
        {COUNTS.map((count) => (
          <div key={count} title={t(`count.${count}.about`)}>
            <dt>{t(`count.${count}`)}</dt>
            <dd>{view.counts[count]}</dd>
          </div>
        ))}
      </dl>
      <p className="q-muted">
        {t(`policy.${view.policy}`)} · {t(requests > 0 ? 'meter.line' : 'meter.none', bytes)}
      </p>
    </>
  )
}

/** One session's counts, followed by `children`; or why Iris stays out of it. */
export function Summary({
  sessionId,
  children,
}: SessionProps & { children?: ReactNode }): ReactElement {
  const t = useText()
  return (
    <Loaded query={useQuery('session', { sessionId })}>
      {(view) => (
        <div className="summary">
          {view.problem && (
            <p className="q-warning" role="alert">
              {'absence' in view ? view.problem : t('unsaved', { cause: view.problem })}
            </p>
          )}
          {'absence' in view ? (
            <Placeholder>{t(`absence.${view.absence}`)}</Placeholder>
          ) : (
            <>
              <Figures view={view} />
              {children}
            </>
          )}
        </div>
      )}
    </Loaded>
  )
}
