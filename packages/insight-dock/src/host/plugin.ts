import type { Host } from '@dsh-quintet/kit/host'
import type { Settings } from '@dsh-quintet/kit/settings'
import type { Config } from '../config.ts'
import type { NoteStore } from './store.ts'

/** What the tools, the command, the prompt and the page's calls all work with. */
export interface Plugin {
  host: Host
  settings: Settings<Config>
  store: NoteStore
}
