import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
} from '@codemirror/autocomplete'
import { defaultKeymap, history, historyKeymap } from '@codemirror/commands'
import { bracketMatching } from '@codemirror/language'
import { lintGutter, type Diagnostic as Mark, setDiagnostics } from '@codemirror/lint'
import { diff } from '@codemirror/merge'
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search'
import {
  Annotation,
  EditorState,
  type Extension,
  StateEffect,
  Transaction,
} from '@codemirror/state'
import { EditorView, highlightActiveLine, keymap } from '@codemirror/view'
import type { Language } from '@dsh-quintet/kit/contract'
import type { Diagnostic, Diagnostics } from '../../latex/diagnostic.ts'
import type { Completions } from '../../views.ts'
import { completeFrom } from './complete.ts'
import { look } from './look.ts'
import { placeInPreamble, placeSnippet } from './placement.ts'

export interface EditorOptions {
  path: string
  label: string
  language: Language
  text: string
  isReadOnly: boolean
  /** For the user's own changes only. */
  onChange(text: string): void
  completions(): Promise<Completions>
}

const fromOutside = Annotation.define<boolean>()

/** The cursor, scroll position and undo history of files that were open, by path. */
const closed = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>()

function extensionsFor(options: EditorOptions): Extension {
  const { label, language, isReadOnly, onChange, completions } = options
  return [
    lintGutter(),
    look(label, language),
    EditorState.readOnly.of(isReadOnly),
    // Quotes do not come in pairs in TeX.
    EditorState.languageData.of(() => [{ closeBrackets: { brackets: ['{', '['] } }]),
    history(),
    search({ top: true }),
    closeBrackets(),
    bracketMatching(),
    highlightActiveLine(),
    highlightSelectionMatches(),
    autocompletion({ override: [completeFrom(completions)], icons: false }),
    keymap.of([
      { key: 'Tab', run: acceptCompletion },
      ...closeBracketsKeymap,
      ...defaultKeymap,
      ...searchKeymap,
      ...historyKeymap,
    ]),
    EditorView.updateListener.of(({ transactions, state }) => {
      const isTyped = transactions.some((one) => one.docChanged && !one.annotation(fromOutside))
      if (isTyped) onChange(state.doc.toString())
    }),
  ]
}

export class Editor {
  readonly #view: EditorView
  readonly #path: string

  constructor(parent: HTMLElement, options: EditorOptions) {
    const extensions = extensionsFor(options)
    const earlier = closed.get(options.path)
    const state =
      earlier?.state.update({ effects: StateEffect.reconfigure.of(extensions) }).state ??
      EditorState.create({ doc: options.text, extensions })
    this.#view = new EditorView({ parent, state, scrollTo: earlier?.scroll })
    this.#path = options.path
    this.show(options.text)
  }

  /** Changes only what differs, so that the cursor and the marks stay with their lines. */
  show(text: string): void {
    const current = this.#view.state.doc.toString()
    if (text === current) return
    const changes = diff(current, text, { scanLimit: 5_000, timeout: 100 }).map((change) => ({
      from: change.fromA,
      to: change.toA,
      insert: text.slice(change.fromB, change.toB),
    }))
    const annotations = [fromOutside.of(true), Transaction.addToHistory.of(false)]
    this.#view.dispatch({ changes, annotations })
  }

  jumpTo(line: number | null): void {
    const view = this.#view
    view.focus()
    if (!line) return
    const anchor = view.state.doc.line(Math.min(line, view.state.doc.lines)).from
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    })
  }

  mark({ errors, warnings }: Diagnostics): void {
    const { state } = this.#view
    const marks = (found: Diagnostic[], severity: Mark['severity']): Mark[] =>
      found.flatMap(({ line, message }) => {
        if (!line) return []
        const { from, to } = state.doc.line(Math.min(line, state.doc.lines))
        return { from, to, severity, message }
      })
    this.#view.dispatch(
      setDiagnostics(state, [...marks(errors, 'error'), ...marks(warnings, 'warning')]),
    )
  }

  /** Gives the preamble's lines back if this file has no place for them. */
  insert(snippet: string, preamble: string[]): string[] {
    const view = this.#view
    const text = view.state.doc.toString()
    const body = placeSnippet(text, view.state.selection.main.head, snippet)
    const head = placeInPreamble(text, preamble)
    const anchor = body.from + body.insert.length + (head?.insert.length ?? 0)
    view.dispatch({
      changes: head ? [head, body] : body,
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: 'center' }),
    })
    view.focus()
    return head ? [] : preamble
  }

  destroy(): void {
    const view = this.#view
    closed.set(this.#path, { state: view.state, scroll: view.scrollSnapshot() })
    view.destroy()
  }
}
