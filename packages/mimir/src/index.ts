import { join } from 'node:path'
import { Channel } from '@dsh-quintet/kit/channel'
import { type Context, HOST_SERVICES, startHost } from '@dsh-quintet/kit/host'
import { onFirstUse } from '@dsh-quintet/kit/lazy'
import { openSettings, profileConfig } from '@dsh-quintet/kit/settings'
import { configSchema } from './config.ts'
import { Audits } from './host/audits.ts'
import { addCommands } from './host/commands.ts'
import { Compiles } from './host/compiles.ts'
import { Reviewers } from './host/reviewers.ts'
import { settingChecks } from './host/setting-checks.ts'
import { addTools } from './host/tools/index.ts'
import { CompiledTurns } from './host/turns.ts'
import { scheduleUpkeep } from './host/upkeep.ts'
import { serveWorkbench } from './host/workbench/index.ts'
import { IDENTITY } from './identity.ts'
import { Literature } from './literature/literature.ts'

export const name = IDENTITY.id
export const inject = HOST_SERVICES
export const Config = profileConfig(configSchema)

export function apply(ctx: Context, profile: Record<string, unknown>): void {
  const host = startHost(ctx, IDENTITY, ['agents', 'transcripts', 'sandbox', 'commands', 'waking'])
  const channel = new Channel(host)
  const inProfile = onFirstUse(() => configSchema.parse(profile))
  const settings = openSettings(host, channel, {
    schema: configSchema,
    profile,
    checks: settingChecks(host, inProfile),
  })
  const literature = new Literature(host.dataDir, () => settings.value)
  const plugin = {
    host,
    channel,
    settings,
    profile: inProfile,
    literature,
    arxiv: literature.arxiv,
    reviewers: new Reviewers(host),
    compiles: new Compiles(host, channel),
    audits: new Audits(host, channel),
  }
  const turns = new CompiledTurns(plugin)

  addTools(plugin, turns)
  addCommands(plugin)
  serveWorkbench(plugin, turns)
  channel.serveAssets(join(import.meta.dirname, 'assets'))
  scheduleUpkeep(plugin)
}
