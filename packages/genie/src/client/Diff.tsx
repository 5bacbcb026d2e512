import { type ReactElement, useState } from 'react'
import type { Changes, FileChange } from '../review/changes.ts'
import { useText } from './hooks.ts'

/** Larger files, and later ones, are drawn only once they are opened. */
const OPEN_ROWS = 300
const OPEN_FILES = 12

function File({ file, startsOpen }: { file: FileChange; startsOpen: boolean }): ReactElement {
  const t = useText()
  const [isOpen, setOpen] = useState(startsOpen)
  const { path, from, additions, deletions, rows } = file
  return (
    <details className="file" open={isOpen} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>
        {from ? `${from} → ${path}` : path}{' '}
        <span className="q-muted">
          {rows.length > 0 ? `+${additions} −${deletions}` : t('diff.noText')}
        </span>
      </summary>
      {isOpen &&
        Array.from(rows.entries(), ([place, { kind, text, line }]) => (
          <div key={place} className={`row ${kind}`} data-line={line}>
            {text}
          </div>
        ))}
    </details>
  )
}

export function Diff({ changes: { files, isCut } }: { changes: Changes }): ReactElement {
  const t = useText()
  return (
    <>
      {files.map((file, place) => (
        <File
          key={file.path}
          file={file}
          startsOpen={place < OPEN_FILES && file.rows.length <= OPEN_ROWS}
        />
      ))}
      {isCut && <p className="q-warning">{t('diff.cut')}</p>}
    </>
  )
}
