import { type ToolCardProps, useSessions } from '@dsh-quintet/kit/ui'
import type { ReactElement } from 'react'
import type { Listing } from '../../views.ts'
import { useQuery, useText } from '../hooks.ts'
import { KeepButton, PaperTitle } from '../literature/PaperRow.tsx'
import { Card } from './Card.tsx'

interface Found {
  results: Listing[]
  total: number
  query: string
}

function Results({
  results,
  total,
  query,
  workspace,
}: Found & { workspace: string }): ReactElement {
  const t = useText()
  const kept = useQuery('kept', { workspace, ids: results.map(({ id }) => id) }).data
  return (
    <>
      <p>{t('search.total', { total, query })}</p>
      <ul className="rows scroller">
        {results.map((paper) => (
          <li key={paper.id} className="q-row top">
            <PaperTitle {...paper} />
            {kept && (
              <KeepButton workspace={workspace} id={paper.id} isKept={kept.includes(paper.id)} />
            )}
          </li>
        ))}
      </ul>
    </>
  )
}

export function SearchCard({ sessionId, result }: ToolCardProps): ReactElement {
  const t = useText()
  const workspace = useSessions().byId[sessionId]?.cwd ?? ''
  return (
    <Card<Found> title={t('search')} result={result}>
      {(found) => <Results {...found} workspace={workspace} />}
    </Card>
  )
}
