import type { Language } from '@dsh-quintet/kit/contract'
import { usePlugin } from '@dsh-quintet/kit/ui'

export function useEditorLanguage(): Language {
  return usePlugin().language.startsWith('zh') ? 'zh' : 'en'
}
