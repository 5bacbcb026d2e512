import type { ReactElement } from 'react'
import type { Place } from '../../latex/diagnostic.ts'
import type { Heading } from '../../views.ts'
import { useText } from '../hooks.ts'
import { placeOf } from './Problems.tsx'

interface NavigatorProps {
  outline: Heading[]
  files: string[]
  file: string
  unsaved: string[]
  onJump(to: Place): void
}

export function Navigator({ outline, files, file, unsaved, onJump }: NavigatorProps): ReactElement {
  const t = useText()
  return (
    <nav className="navigator" aria-label={t('navigator')}>
      <h3 className="q-muted">{t('outline')}</h3>
      {outline.length === 0 && <p className="q-muted">{t('outline.empty')}</p>}
      <ul aria-label={t('outline')}>
        {Array.from(outline.entries(), ([index, heading]) => (
          <li key={index}>
            <button
              type="button"
              title={`${heading.title} (${placeOf(heading)})`}
              style={{ paddingLeft: 8 + 12 * heading.depth }}
              onClick={() => onJump(heading)}
            >
              {heading.title || '…'}
            </button>
          </li>
        ))}
      </ul>
      <h3 className="q-muted">{t('files')}</h3>
      <ul aria-label={t('files')}>
        {files.map((name) => (
          <li key={name}>
            <button
              type="button"
              title={name}
              aria-current={name === file}
              onClick={() => onJump({ file: name, line: null })}
            >
              {unsaved.includes(name) && (
                <span className="dot" data-tone="busy" role="img" aria-label={t('unsaved')} />
              )}
              {name}
            </button>
          </li>
        ))}
      </ul>
    </nav>
  )
}
