import type { Channel } from '@dsh-quintet/kit/channel'
import type { Host } from '@dsh-quintet/kit/host'
import type { Settings } from '@dsh-quintet/kit/settings'
import type { Finder } from '../catalogue/finder.ts'
import type { Config } from '../config.ts'
import { IDENTITY } from '../identity.ts'
import type { Store } from './store.ts'

type Log = (level: 'info' | 'debug', message: string) => void

/** What all sessions share. */
export interface Plugin {
  host: Host
  channel: Channel
  settings: Settings<Config>
  finder: Finder
  store: Store
  log: Log
}

export function loggerFor(settings: Settings<Config>): Log {
  return (level, message) => {
    if ([level, 'debug'].includes(settings.value.logLevel)) {
      console.error(`[${IDENTITY.id}] ${message}`)
    }
  }
}
