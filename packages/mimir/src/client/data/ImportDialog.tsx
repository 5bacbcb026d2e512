import { type ReactElement, useState } from 'react'
import type { TableChange } from '../../views.ts'
import { useCall, useText } from '../hooks.ts'
import { type TextKey, texts } from '../locales/index.ts'
import { Confirm } from '../parts/Confirm.tsx'
import { Pills } from '../parts/Tabs.tsx'

export interface Preview {
  upload: { workspace: string; path: string; text?: string }
  tables: TableChange[]
}

interface ImportDialogProps extends Preview {
  onDone(result: { imported: number; backup?: string }): void
  onClose(): void
}

const MODES = ['merge', 'replace'] as const
const COUNTS = ['added', 'same', 'different', 'missing'] as const

export function ImportDialog({ upload, tables, onDone, onClose }: ImportDialogProps): ReactElement {
  const t = useText()
  const call = useCall()
  const [mode, setMode] = useState<(typeof MODES)[number]>('merge')
  const work = (): Promise<void> =>
    call('import', { ...upload, mode, confirmReplace: mode === 'replace' }).then(onDone)
  const nameOf = (table: string): string =>
    `rows.${table}` in texts.en ? t(`rows.${table}` as TextKey) : table
  const title = t('import.title', { file: upload.path.split(/[\\/]/).at(-1) })
  return (
    <Confirm title={title} verb={t(`import.${mode}.verb`)} work={work} onClose={onClose}>
      <Pills
        label={t('import.mode')}
        value={mode}
        options={MODES.map((id) => ({ id, label: t(`import.${id}`) }))}
        onChange={setMode}
      />
      <p className={mode === 'replace' ? 'q-warning' : 'q-muted'}>{t(`import.${mode}.about`)}</p>
      <div className="scroller">
        <table className="q-table">
          <thead>
            <tr>
              <td />
              <th>{t('import.added')}</th>
              <th>{t('import.same')}</th>
              <th>{t(`import.${mode}.different`)}</th>
              <th>{t(`import.${mode}.missing`)}</th>
            </tr>
          </thead>
          <tbody>
            {tables.map((change) => (
              <tr key={change.table}>
                <td>{nameOf(change.table)}</td>
                {COUNTS.map((count) => (
                  <td key={count}>{change[count] || '–'}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Confirm>
  )
}
