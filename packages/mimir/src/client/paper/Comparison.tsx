import { ErrorText } from '@dsh-quintet/kit/ui'
import { type ReactElement, useEffect, useRef } from 'react'
import { useAsset } from '../hooks.ts'
import { useEditorLanguage } from './useEditorLanguage.ts'

interface ComparisonProps {
  left: { label: string; text: string }
  right: { label: string; text: string }
  /** With it, the right side can be edited, and can take over parts of the left. */
  onEdit?(text: string): void
}

export function Comparison({ left, right, onEdit }: ComparisonProps): ReactElement {
  const { data, error } = useAsset('editor')
  const language = useEditorLanguage()
  const parent = useRef<HTMLDivElement>(null)
  useEffect(() => {
    if (data && parent.current)
      return data.compare(parent.current, { left, right, language, onEdit })
  }, [data, left.text, right.text])
  return (
    <div className="comparison">
      <span className="q-muted">{left.label}</span>
      <span className="q-muted">{right.label}</span>
      <div ref={parent} />
      <ErrorText error={error} />
    </div>
  )
}
