import { Button, ErrorText, Loaded, Placeholder, Tag, useAction } from '@dsh-quintet/kit/ui'
import { type ReactElement, useState } from 'react'
import type { AuditRow, Section } from '../../audit/view.ts'
import type { Cursor } from '../../paper/spot.ts'
import { useCall, useQuery, useText } from '../hooks.ts'
import { Pager } from '../parts/Pager.tsx'
import { Pills } from '../parts/Tabs.tsx'
import { moveTo } from '../place.ts'
import { useSelection } from '../selection.ts'
import { placeOf } from './Problems.tsx'

interface AuditProps {
  /** Those that the editor can open. */
  files: string[]
  hasDrafts: boolean
  /** The audit reads the disk. False if a draft could not be saved. */
  saveAll(): Promise<boolean>
  onJump(to: Cursor): void
}

type RowProps = Pick<AuditProps, 'files' | 'onJump'> & { row: AuditRow }

function Row({ row, files, onJump }: RowProps): ReactElement {
  const t = useText()
  const { run, error } = useAction()
  const [isCopied, setCopied] = useState(false)
  const { tone, label, subject, detail, place, entry, macro } = row
  const copy = (text: string): void =>
    run(() => navigator.clipboard.writeText(text).then(() => setCopied(true)))
  return (
    <li>
      <button
        type="button"
        className="problem"
        disabled={place && !files.includes(place.file)}
        onClick={() => (place ? onJump(place) : moveTo({ view: 'overview' }))}
      >
        <Tag tone={tone}>{label}</Tag> <b>{subject}</b>{' '}
        <span className="q-muted">{place && placeOf(place)}</span>
        <span className="detail">{detail}</span>
      </button>
      {entry && files.includes(entry.file) && (
        <button type="button" className="q-link" onClick={() => onJump(entry)}>
          {placeOf(entry)}
        </button>
      )}
      {macro && (
        <button type="button" className="q-link" onClick={() => copy(macro)}>
          {t(isCopied ? 'audit.copied' : 'audit.copy', { macro })}
        </button>
      )}
      <ErrorText error={error} />
    </li>
  )
}

export function Audit({ files, hasDrafts, saveAll, onJump }: AuditProps): ReactElement {
  const t = useText()
  const call = useCall()
  const { ref } = useSelection()
  const { run, isBusy, error } = useAction()
  const [section, setSection] = useState<Section>('problems')
  const [page, setPage] = useState(0)
  const query = useQuery('auditRows', { ...ref, section, page }, { keepsLast: true })
  const { progress, report } = query.data ?? {}
  const start = async (): Promise<unknown> => (await saveAll()) && call('audit', ref)
  const stop = (): Promise<unknown> => call('stopAudit', ref)
  return (
    <section className="side audit" aria-label={t('audit')}>
      <div className="toolbar">
        <Button
          size="sm"
          variant="outline"
          disabled={isBusy && !progress}
          onClick={() => run(progress ? stop : start)}
        >
          {t(progress ? 'audit.stop' : 'audit.run')}
        </Button>
        <span className="q-muted" role="status">
          {progress ? t('audit.progress', progress) : isBusy ? t('working') : report?.summary}
        </span>
      </div>
      <ErrorText error={error} />
      <Loaded query={query}>
        {() =>
          report ? (
            <div className="findings">
              {(report.isStale || hasDrafts) && <p className="q-warning">{t('audit.stale')}</p>}
              {report.notes.map((note) => (
                <p key={note} className="q-warning">
                  {note}
                </p>
              ))}
              <Pills
                label={t('audit')}
                value={section}
                options={report.sections}
                onChange={(id) => {
                  setSection(id)
                  setPage(0)
                }}
              />
              {report.total === 0 && <Placeholder>{t(`audit.no.${section}`)}</Placeholder>}
              <ul>
                {Array.from(report.rows.entries(), ([index, row]) => (
                  <Row key={`${index} ${row.subject}`} row={row} files={files} onJump={onJump} />
                ))}
              </ul>
              <Pager page={page} total={report.total} onChange={setPage} />
            </div>
          ) : (
            <Placeholder>{t('audit.about')}</Placeholder>
          )
        }
      </Loaded>
    </section>
  )
}
