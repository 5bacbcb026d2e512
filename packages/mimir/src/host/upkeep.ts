import { existsSync } from 'node:fs'
import { hourly, workspaceFolders } from '@dsh-quintet/kit/host'
import { type Subscription, Subscriptions } from '../arxiv/subscriptions.ts'
import { deskAt, type Plugin } from './plugin.ts'

const DAY_MS = 86_400_000
const FIRST_RUN_MS = 120_000

function isDue({ lastCheckedAt }: Subscription): boolean {
  return !(Date.now() - Date.parse(lastCheckedAt ?? '') < DAY_MS)
}

async function keepUp(plugin: Plugin, folder: string): Promise<void> {
  const { workspace, wiki } = deskAt(plugin, folder)
  await wiki.backUp()
  const checks = await new Subscriptions(workspace).check(
    plugin.arxiv,
    plugin.host.unloading,
    isDue,
  )
  for (const { query, error } of checks) {
    if (error) plugin.host.report(`cannot check the subscription "${query}"`, error)
  }
}

/** Looks hourly for what is due daily, so that a computer that sleeps at night misses no day. */
export function scheduleUpkeep(plugin: Plugin): void {
  const { host } = plugin
  async function round(): Promise<void> {
    for (const folder of new Set(workspaceFolders(host).filter((path) => existsSync(path)))) {
      await host.attempt(`cannot look after ${folder}`, () => keepUp(plugin, folder))
    }
  }
  hourly(host.ctx, FIRST_RUN_MS, () => void host.attempt('cannot list workspaces', round))
}
