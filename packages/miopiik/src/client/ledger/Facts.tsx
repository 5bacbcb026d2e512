import { Loaded, SearchField, type SessionProps, Tag } from '@dsh-quintet/kit/ui'
import { type ReactElement, useState } from 'react'
import type { CheckedFact } from '../../facts/checked.ts'
import { LIMITS } from '../../limits.ts'
import { useCall, useQuery, useText } from '../hooks.ts'
import { Row } from '../parts/Row.tsx'
import { MORE, Section, ShowMore } from '../parts/Section.tsx'
import { useForget } from '../parts/useForget.ts'

const FIRST = 12

function FactRow({ sessionId, fact }: SessionProps & { fact: CheckedFact }): ReactElement {
  const t = useText()
  const call = useCall()
  const {
    id,
    claim,
    scope,
    source,
    conf,
    verified,
    quote,
    provenance,
    changedFiles,
    expired,
    validUntil,
  } = fact
  const tags = (
    <>
      {source === 'user' && (
        <Tag tone={verified ? 'good' : 'warn'}>
          {t(verified ? 'fact.verified' : 'fact.unverified')}
        </Tag>
      )}
      {changedFiles && (
        <Tag tone="warn">{t('fact.changed', { files: changedFiles.join(', ') })}</Tag>
      )}
      {expired && <Tag tone="warn">{t('fact.expired')}</Tag>}
    </>
  )
  return (
    <Row
      id={id}
      text={claim}
      tags={tags}
      notes={[
        source !== 'user' && t(`source.${source}`),
        source !== 'user' && t(`conf.${conf}`),
        scope === 'workspace' && t('fact.workspace'),
        validUntil && t('fact.until', { date: validUntil }),
      ]}
      actions={[
        {
          label: t('fact.invalidate'),
          run: () => call('invalidateFact', { sessionId, id, scope }),
        },
        useForget(sessionId, fact),
      ]}
    >
      {quote && quote !== claim && <p className="aside">“{quote}”</p>}
      {provenance.length > 0 && (
        <p className="aside">{t('fact.from', { sources: provenance.join(' · ') })}</p>
      )}
    </Row>
  )
}

export function Facts({ sessionId }: SessionProps): ReactElement {
  const t = useText()
  const [query, setQuery] = useState('')
  const [limit, setLimit] = useState(FIRST)
  const page = useQuery('facts', { sessionId, query, limit }, { keepsLast: true })
  return (
    <Section title={t('facts')} count={page.data?.total}>
      {(query || (page.data?.total ?? 0) > FIRST) && (
        <SearchField
          label={t('facts.filter')}
          maxLength={LIMITS.line}
          value={query}
          onType={setQuery}
        />
      )}
      <Loaded query={page}>
        {({ facts, total }) => (
          <>
            {total === 0 && <p className="q-muted">{t(query ? 'nothingFound' : 'facts.empty')}</p>}
            <ul>
              {facts.map((fact) => (
                <FactRow key={`${fact.scope} ${fact.id}`} sessionId={sessionId} fact={fact} />
              ))}
            </ul>
            <ShowMore left={total - facts.length} onClick={() => setLimit(limit + MORE)} />
          </>
        )}
      </Loaded>
    </Section>
  )
}
