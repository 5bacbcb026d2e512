import { pluginHooks } from '@dsh-quintet/kit/ui'
import type { contract } from '../contract.ts'
import type { TextKey } from './locales.ts'

export const { useCall, useQuery, useText } = pluginHooks<typeof contract, TextKey>()
