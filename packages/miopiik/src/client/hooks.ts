import { pluginHooks } from '@dsh-quintet/kit/ui'
import type { actions, views } from '../contract.ts'
import type { TextKey } from './locales.ts'

export const { useCall, useQuery, useText } = pluginHooks<typeof views & typeof actions, TextKey>()

/** Translates a value from the ledger, where a later release or an editor may have put any. */
export function useTerm(): (group: string, value: string) => string {
  const t = useText()
  return (group, value) => {
    const key = `${group}.${value}`
    const text = t(key as TextKey)
    return text === key ? value : text
  }
}
