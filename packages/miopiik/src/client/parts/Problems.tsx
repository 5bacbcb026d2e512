import type { Problem } from '@dsh-quintet/kit/errors'
import { describeProblem, usePlugin } from '@dsh-quintet/kit/ui'
import type { ReactElement } from 'react'
import type { Status } from '../../views.ts'
import { useText } from '../hooks.ts'

export function NotRecorded({ problem }: { problem: Problem | undefined }): ReactElement | null {
  const t = useText()
  const { t: anyText } = usePlugin()
  return problem ? (
    <p className="q-warning" role="alert">
      {t('trouble.problem', { cause: describeProblem(anyText, problem) })}
    </p>
  ) : null
}

/** Why the ledgers may be incomplete. */
export function Problems({
  status: { problemDetail, restored, isMinimal, damage, damagedLines },
}: {
  status: Status
}): ReactElement {
  const t = useText()
  return (
    <>
      <NotRecorded problem={problemDetail} />
      {isMinimal && (
        <p className="q-warning" role="status">
          {t('trouble.minimal')}
        </p>
      )}
      {restored && (
        <p className="q-warning" role="status">
          {t('trouble.restored')}
        </p>
      )}
      {damagedLines > 0 && (
        <details className="q-warning">
          <summary>{t('trouble.damage', { count: damagedLines })}</summary>
          {damage.map(({ file, line, kind, id }) => (
            <p key={`${file}:${line}`}>
              {file}:{line} · {t(`damage.${kind}`, { id })}
            </p>
          ))}
        </details>
      )}
    </>
  )
}
