// What Mimir does unasked: keeping copies and backups of the records, following linked
// .bib files, and checking subscriptions.
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import {
  type Agent,
  beforeFirstTool,
  hourly,
  isReadOnly,
  onActivity,
  workingFolder,
  workspaceFolders,
} from '@dsh-quintet/kit/host'
import { withTimeout } from '@dsh-quintet/kit/timeout'
import type { Subscription } from '../arxiv/subscriptions.ts'
import { followMove } from '../wiki/moved.ts'
import { Workspace } from '../workspace.ts'
import { followLinks } from './bib-import.ts'
import { recordsAt, type Uses } from './context.ts'
import { watchLinks } from './link-watcher.ts'
import { tidySessionProjects } from './session-project.ts'

type UpkeepUses = Uses<'host' | 'settings' | 'channel' | 'arxiv'>

const DAY_MS = 86_400_000
const FIRST_COPY_MS = 1_000
const FIRST_CHECK_MS = 120_000
/** A tool does not wait longer for another process's lock, or a large linked file. */
const LONGEST_WAIT_MS = 500

function isDue({ lastCheckedAt }: Subscription): boolean {
  return !(Date.now() - Date.parse(lastCheckedAt ?? '') < DAY_MS)
}

/** Most workspaces have none, and this is asked for each turn. */
function hasRecords({ host, settings }: UpkeepUses, folder: string): boolean {
  const { research } = new Workspace(folder, settings.value.workspaceDir)
  const isIn = (store: string): boolean =>
    existsSync(join(host.dataDir, store)) && existsSync(host.workspaceFolder(store, research))
  return existsSync(research) || isIn('copies') || isIn('library')
}

async function keepRecords(uses: UpkeepUses, folder: string): Promise<void> {
  const { workspace, wiki, subscriptions } = recordsAt(uses, folder)
  await wiki.keep()
  await subscriptions.keep()
  await followMove(workspace, (store, path) => uses.host.workspaceFolder(store, path))
  watchLinks(uses, folder)
  await followLinks({ ...uses, workspace, wiki })
}

async function backUpAndCheck(uses: UpkeepUses, folder: string): Promise<void> {
  const { host, arxiv } = uses
  const { wiki, subscriptions } = recordsAt(uses, folder)
  await wiki.backUp()
  if (uses.settings.value.offline) return
  const checks = await subscriptions.checkInBackground(arxiv, host.unloading, isDue)
  for (const { query, problem } of checks) {
    if (problem) host.report(`cannot check the subscription "${query}"`, problem.message)
  }
}

/** Looks hourly for what is due daily, so that a computer that sleeps at night misses no day. */
export function scheduleUpkeep(uses: UpkeepUses): void {
  const { host } = uses
  tidySessionProjects(host)
  function inEachWorkspace(firstMs: number, work: typeof keepRecords): void {
    async function round(): Promise<void> {
      for (const folder of new Set(workspaceFolders(host).filter((path) => existsSync(path)))) {
        await host.attempt(`cannot look after ${folder}`, () => work(uses, folder))
      }
    }
    hourly(host.ctx, firstMs, () => void host.attempt('cannot list workspaces', round))
  }
  inEachWorkspace(FIRST_COPY_MS, keepRecords)
  inEachWorkspace(FIRST_CHECK_MS, backUpAndCheck)

  const keepFor = (agent: Agent): Promise<void> =>
    host.attempt('cannot keep the wiki’s copy', async () => {
      const folder = host.serves(agent) && workingFolder(host, agent)
      if (!folder || !existsSync(folder) || !hasRecords(uses, folder)) return
      if (!isReadOnly(host, agent)) await keepRecords(uses, folder)
    })
  // Any tool may run `git clean`: the copy must be there before it, and is put back as the turn ends.
  beforeFirstTool(host, (agent) =>
    withTimeout(LONGEST_WAIT_MS, 'the copy', keepFor(agent)).catch(() => {}),
  )
  onActivity(host, (agent, running) => (running ? undefined : keepFor(agent)))
}
