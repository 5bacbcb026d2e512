import { Observable } from '@dsh-quintet/kit/ui'

export interface Draft {
  text: string
  /** The fingerprint of the file that the edit began from. */
  base: string
  /** True if the browser would not store it, so that a reload would lose it. */
  isVolatile?: boolean
}

const PREFIX = 'quintet-mimir/draft/'

function stored(path: string): Draft | undefined {
  try {
    const { text, base } = JSON.parse(localStorage.getItem(PREFIX + path) ?? '')
    return typeof text === 'string' && typeof base === 'string' ? { text, base } : undefined
  } catch {
    return undefined
  }
}

/** Unsaved edits, by absolute path. */
export const drafts = new Observable<Record<string, Draft | undefined>>({})

/** Takes up what an earlier page, or another tab, left of these files. */
export function restoreDrafts(paths: string[]): void {
  const left = paths.flatMap((path) => {
    const draft = !drafts.value[path] && stored(path)
    return draft ? [[path, draft]] : []
  })
  if (left[0]) drafts.value = { ...drafts.value, ...Object.fromEntries(left) }
}

function warnOfLoss(event: Event): void {
  if (Object.values(drafts.value).some((draft) => draft?.isVolatile)) event.preventDefault()
}

export function keepDraft(path: string, { text, base }: Draft): void {
  const draft: Draft = { text, base }
  try {
    localStorage.setItem(PREFIX + path, JSON.stringify(draft))
  } catch {
    draft.isVolatile = true
    window.addEventListener('beforeunload', warnOfLoss)
  }
  drafts.value = { ...drafts.value, [path]: draft }
}

export function dropDraft(path: string): void {
  const { [path]: dropped, ...others } = drafts.value
  const text = stored(path)?.text
  // One with other text is another tab's.
  if (text !== undefined && (text === dropped?.text || dropped?.isVolatile))
    localStorage.removeItem(PREFIX + path)
  drafts.value = others
}
