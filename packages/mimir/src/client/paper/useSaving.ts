import { hasCode } from '@dsh-quintet/kit/errors'
import { useRef, useState } from 'react'
import { useBench } from '../bench.ts'
import { useCall } from '../hooks.ts'
import { drafts, dropDraft, keepDraft } from './drafts.ts'

export interface Saving {
  isSaving: boolean
  /** Saves those of the files that have a draft. Gives the first that changed on disk, and stops there. */
  save(files: string[]): Promise<string | undefined>
}

export function useSaving(folder: string): Saving {
  const call = useCall()
  const { ref } = useBench()
  const [count, setCount] = useState(0)
  // In turn, since a second save must build on the fingerprint that the first one gets.
  const queue = useRef<Promise<unknown>>(Promise.resolve())

  async function saveEach(files: string[]): Promise<string | undefined> {
    for (const file of files) {
      const path = `${folder}/${file}`
      const draft = drafts.value[path]
      if (!draft) continue
      try {
        const base = await call('save', { ...ref, file, text: draft.text, base: draft.base })
        const text = drafts.value[path]?.text ?? draft.text
        if (text === draft.text) dropDraft(path)
        else keepDraft(path, { text, base })
      } catch (error) {
        if (hasCode(error, 'conflict')) return file
        throw error
      }
    }
    return undefined
  }

  function save(files: string[]): Promise<string | undefined> {
    setCount((before) => before + 1)
    const saved = queue.current.then(() => saveEach(files))
    queue.current = saved.catch(() => {}).then(() => setCount((before) => before - 1))
    return saved
  }

  return { isSaving: count > 0, save }
}
