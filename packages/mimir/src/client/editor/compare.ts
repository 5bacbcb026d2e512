import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { MergeView } from '@codemirror/merge'
import { EditorState } from '@codemirror/state'
import { EditorView, keymap } from '@codemirror/view'
import type { Language } from '@dsh-quintet/kit/contract'
import { look } from './look.ts'

interface Side {
  label: string
  text: string
}

interface CompareOptions {
  left: Side
  right: Side
  language: Language
  onEdit?(text: string): void
}

/** Shows two texts side by side. Returns how to remove them. */
export function compare(parent: HTMLElement, options: CompareOptions): () => void {
  const { left, right, language, onEdit } = options
  const editing = [
    history(),
    keymap.of([...defaultKeymap, ...historyKeymap]),
    EditorView.updateListener.of(
      ({ docChanged, state }) => docChanged && onEdit?.(state.doc.toString()),
    ),
  ]
  const readOnly = EditorState.readOnly.of(true)
  const view = new MergeView({
    parent,
    a: { doc: left.text, extensions: [look(left.label, language), readOnly] },
    b: { doc: right.text, extensions: [look(right.label, language), onEdit ? editing : readOnly] },
    revertControls: onEdit && 'a-to-b',
    collapseUnchanged: {},
    diffConfig: { scanLimit: 5_000, timeout: 500 },
  })
  return () => view.destroy()
}
