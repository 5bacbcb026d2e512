import { formatBytes, Loaded, Placeholder, useSessions } from '@dsh-quintet/kit/ui'
import type { ReactElement } from 'react'
import { useQuery, useText } from './hooks.ts'

const COLUMNS = ['session', 'requests', 'reveals', 'keptOut', 'resent'] as const

/** Whether Iris paid, in each of the latest sessions. */
export function Meters(): ReactElement {
  const t = useText()
  const { byId } = useSessions()
  return (
    <Loaded query={useQuery('meters', {})}>
      {(rows) =>
        rows.length === 0 ? (
          <Placeholder>{t('meters.empty')}</Placeholder>
        ) : (
          <table className="q-table meters">
            <thead>
              <tr>
                {COLUMNS.map((column) => (
                  <th key={column}>{t(`meters.${column}`)}</th>
                ))}
              </tr>
            </thead>
            <tbody>
              {rows.map(({ sessionId, requests, reveals, keptOut, resent }) => (
                <tr key={sessionId}>
                  <td>{byId[sessionId]?.displayTitle ?? sessionId}</td>
                  <td>{requests}</td>
                  <td>{reveals}</td>
                  <td>{formatBytes(keptOut)}</td>
                  <td>{formatBytes(resent)}</td>
                </tr>
              ))}
            </tbody>
          </table>
        )
      }
    </Loaded>
  )
}
