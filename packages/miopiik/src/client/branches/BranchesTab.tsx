import { Dialog, Loaded, Placeholder, type SessionProps, Tag } from '@dsh-quintet/kit/ui'
import { type ReactElement, useState } from 'react'
import { useQuery, useTerm, useText } from '../hooks.ts'
import { JobRow } from '../ledger/JobRow.tsx'
import { Row } from '../parts/Row.tsx'
import { List } from '../parts/Section.tsx'
import { Fishbone } from './Fishbone.tsx'

function Slice({ sessionId, id }: SessionProps & { id: string }): ReactElement {
  return (
    <Loaded query={useQuery('branch', { sessionId, id })}>
      {({ text, jobs, notes }) => (
        <div className="slice">
          <pre>{text}</pre>
          <ul>
            {jobs.map((job) => (
              <JobRow key={job.id} sessionId={sessionId} job={job} />
            ))}
            {notes.map((note) => (
              <Row key={`${note.id} ${note.at}`} id={note.id} text={note.claim} />
            ))}
          </ul>
        </div>
      )}
    </Loaded>
  )
}

export function BranchesTab({ sessionId }: SessionProps): ReactElement {
  const t = useText()
  const term = useTerm()
  const [opened, setOpened] = useState<string>()
  return (
    <Loaded query={useQuery('fishbone', { sessionId })}>
      {(data) =>
        data.branches.length === 0 ? (
          <Placeholder>{t('branches.empty')}</Placeholder>
        ) : (
          <>
            <Fishbone data={data} onOpen={setOpened} />
            <p className="q-muted">{t('branches.legend')}</p>
            <List
              title={t('tab.branches')}
              empty=""
              items={data.branches.toSorted((a, b) => b.updatedAt - a.updatedAt)}
            >
              {({ id, label, summary, status, forkedAtTurn: turn, jobs }) => (
                <Row
                  key={id}
                  id={id}
                  text={label}
                  tags={
                    <Tag tone={status === 'merged' ? 'good' : undefined}>
                      {t(`branch.${status}`)}
                    </Tag>
                  }
                  notes={[
                    t('branch.from', { turn }),
                    ...jobs.map((job) => `${job.id} ${term('job', job.state)}`),
                  ]}
                  actions={[{ label: t('branch.slice'), run: () => setOpened(id) }]}
                >
                  <p className="aside">{summary}</p>
                </Row>
              )}
            </List>
            {opened && (
              <Dialog
                title={opened}
                description={t('branch.about')}
                onClose={() => setOpened(undefined)}
              >
                <Slice sessionId={sessionId} id={opened} />
              </Dialog>
            )}
          </>
        )
      }
    </Loaded>
  )
}
