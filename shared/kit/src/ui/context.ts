import { createContext, useContext } from 'react'
import type { Client } from './client.ts'
import type { ClientContext } from './dsh.ts'

export type Translate<Key extends string> = (key: Key, params?: Record<string, unknown>) => string

export interface PluginEnvironment {
  ctx: ClientContext
  client: Client
  /** The class under which this plugin's styles apply. A portal must carry it too. */
  scope: string
  /** A BCP 47 tag, for `Intl`. */
  language: string
  t: Translate<string>
}

export const PluginContext = createContext<PluginEnvironment | undefined>(undefined)

export function usePlugin(): PluginEnvironment {
  const plugin = useContext(PluginContext)
  if (!plugin) throw new Error('Mount this component through defineClient.')
  return plugin
}
