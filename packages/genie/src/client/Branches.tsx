import { Button, ErrorText, Loaded, Tag, useAction } from '@dsh-quintet/kit/ui'
import { type ReactElement, useState } from 'react'
import type { Review } from '../contract.ts'
import type { Programs } from '../git/programs.ts'
import type { Wish } from '../wishes/records.ts'
import { Diff } from './Diff.tsx'
import { useCall, useQuery, useText } from './hooks.ts'
import { isBusy } from './parts.tsx'

interface PartProps {
  wish: Wish
  onDone(): void
}

function Approval({
  wish: { id },
  programs,
  onDone,
}: PartProps & { programs: Programs }): ReactElement {
  const t = useText()
  const call = useCall()
  const action = useAction()
  return (
    <div className="q-warning">
      <p>{t('programs')}</p>
      <pre>{programs.lines.join('\n')}</pre>
      <Button
        size="sm"
        variant="outline"
        onClick={() =>
          action.run(() => call('approve', { id, digest: programs.digest }).finally(onDone))
        }
      >
        {t('programs.allow')}
      </Button>
      <ErrorText error={action.error} />
    </div>
  )
}

function Branch({
  wish,
  branch,
  onDone,
}: PartProps & { branch: Review['branches'][number] }): ReactElement {
  const t = useText()
  const call = useCall()
  const action = useAction()
  const { name, head, deliveredTo, published, trial, commits, ahead } = branch
  const { base } = wish.binding
  const tone = ({ clean: 'good', conflict: 'bad', merged: undefined } as const)[
    trial?.kind ?? 'merged'
  ]
  return (
    <section aria-label={name}>
      <div className="q-row branch">
        <h3 className="q-heading">{name}</h3>
        {trial && <Tag tone={tone}>{t(`trial.${trial.kind}`, { base: base ?? 'HEAD' })}</Tag>}
        {published?.commit === head && <Tag tone="good">{t('published')}</Tag>}
        {base && trial && trial.kind !== 'merged' && (
          <Button
            size="sm"
            variant="primary"
            className="last"
            disabled={action.isBusy || isBusy(wish) || trial.kind === 'conflict'}
            onClick={() => action.run(() => call('merge', { id: wish.id, head }).finally(onDone))}
          >
            {t('merge', { base })}
          </Button>
        )}
      </div>
      <ErrorText error={action.error} />
      {trial?.kind === 'conflict' && (
        <p className="q-muted">{t('conflicts', { files: trial.files.join(', ') })}</p>
      )}
      {deliveredTo && deliveredTo !== name && (
        <p className="q-warning">{t('beside', { name, branch: deliveredTo })}</p>
      )}
      {published?.pullRequest && <p className="q-muted">{published.pullRequest}</p>}
      <ul className="commits">
        {commits.map(({ hash, subject }) => (
          <li key={hash}>
            <code className="q-muted">{hash}</code> {subject}
          </li>
        ))}
      </ul>
      {ahead > commits.length && (
        <p className="q-muted">{t('moreCommits', { count: ahead - commits.length })}</p>
      )}
      <Diff changes={branch} />
    </section>
  )
}

/** A diff is costly, so it is fetched again only when a branch moves or the user acts. */
export function Branches({ wish }: { wish: Wish }): ReactElement {
  const [looks, setLooks] = useState(0)
  const version = JSON.stringify([wish.lines, wish.verdict, looks])
  const part = { wish, onDone: () => setLooks(looks + 1) }
  return (
    <Loaded query={useQuery('review', { id: wish.id, version }, { live: false, keepsLast: true })}>
      {({ branches, programs }) => (
        <>
          {programs && <Approval {...part} programs={programs} />}
          {branches.map((branch) => (
            <Branch key={branch.name} {...part} branch={branch} />
          ))}
        </>
      )}
    </Loaded>
  )
}
