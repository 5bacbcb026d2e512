import { type FSWatcher, statSync, watch } from 'node:fs'
import { dirname } from 'node:path'
import type { Host } from '@dsh-quintet/kit/host'
import { LRUCache } from 'lru-cache'
import { isInside, type Workspace } from '../../workspace.ts'

const SETTLE_MS = 100
/** What the workbench shows. A name without an extension may be a folder. */
const SHOWN = /^[^.]+$|^\.\w+$|\.(tex|bib|sty|cls|md|jsonl?|png|jpe?g|svg|pdf)$/i

/** Tells when anything changes the folders that a page has asked about: the agent, git, an editor. */
export class Watcher {
  readonly #host: Host
  readonly #onChange: () => void
  readonly #watchers = new LRUCache<string, FSWatcher>({
    max: 256,
    dispose: (watcher) => watcher.close(),
  })
  #settling: NodeJS.Timeout | undefined

  constructor(host: Host, onChange: () => void) {
    this.#host = host
    this.#onChange = onChange
    host.ctx.effect(() => () => this.#watchers.clear())
  }

  /** With the folders above it, so that it is noticed when it is made or replaced. */
  add({ root }: Workspace, folder: string): void {
    for (let path = folder; isInside(root, path); path = dirname(path)) {
      void this.#host.attempt('cannot follow changes', () => this.#watch(path))
      if (path === root) break
    }
  }

  #watch(folder: string): void {
    const entry = statSync(folder, { throwIfNoEntry: false })
    if (!entry?.isDirectory() || this.#host.unloading.aborted) return
    // A watcher stays with the folder that it was given, not with its name.
    const key = `${folder} ${entry.ino} ${entry.birthtimeMs}`
    if (this.#watchers.get(key)) return
    const watcher = watch(folder, { persistent: false }, (_, name) => {
      if (!name || SHOWN.test(name)) this.#changed()
    })
    watcher.on('error', () => this.#watchers.delete(key))
    this.#watchers.set(key, watcher)
  }

  #changed(): void {
    this.#settling ??= setTimeout(() => {
      this.#settling = undefined
      this.#onChange()
    }, SETTLE_MS)
  }
}
