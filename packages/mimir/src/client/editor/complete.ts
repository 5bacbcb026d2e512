import type { CompletionSource } from '@codemirror/autocomplete'
import type { Completions } from '../../views.ts'

const ARGUMENT = /\\([a-z]*cite[a-z]*|[a-z]*ref)\*?(?:\[[^\]]*\]){0,2}\{[^{}]*$/i
/** They end like \ref, but take an address. */
const NO_LABEL = /^(href|hyperref)$/
const KEY = /[^\s,{}]*/

/** Completes citation keys and labels. Labels that are not saved yet count too. */
export function completeFrom(fetchAll: () => Promise<Completions>): CompletionSource {
  return async (context) => {
    const command = ARGUMENT.exec(context.matchBefore(ARGUMENT)?.text ?? '')?.[1]
    if (!command || NO_LABEL.test(command)) return null
    const { citations, labels } = await fetchAll()
    const typed = context.state.doc.toString().matchAll(/\\label\{([^{}]+)\}/g)
    const allLabels = new Set([...labels, ...Array.from(typed, ([, label]) => String(label))])
    return {
      from: context.matchBefore(KEY)?.from ?? context.pos,
      options: /cite/i.test(command)
        ? citations.map(({ key, title }) => ({ label: key, detail: title }))
        : [...allLabels].map((label) => ({ label })),
      validFor: new RegExp(`^${KEY.source}$`),
    }
  }
}
