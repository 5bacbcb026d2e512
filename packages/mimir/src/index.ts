import { join } from 'node:path'
import { Channel } from '@dsh-quintet/kit/channel'
import { type Context, HOST_SERVICES, Host } from '@dsh-quintet/kit/host'
import { openSettings, profileConfig } from '@dsh-quintet/kit/settings'
import { Arxiv } from './arxiv/arxiv.ts'
import { Transport } from './arxiv/transport.ts'
import { configSchema } from './config.ts'
import { addCommands } from './host/commands.ts'
import { Reviewers } from './host/reviewers.ts'
import { addTools } from './host/tools.ts'
import { scheduleUpkeep } from './host/upkeep.ts'
import { IDENTITY } from './identity.ts'

export const name = IDENTITY.id
export const inject = HOST_SERVICES
export const Config = profileConfig(configSchema)

export function apply(ctx: Context, profile: Record<string, unknown>): void {
  const host = new Host(ctx, IDENTITY)
  const settings = openSettings(host, new Channel(host), { schema: configSchema, profile })
  const transport = new Transport(join(host.dataDir, 'arxiv-pace.txt'))
  const plugin = {
    host,
    settings,
    profile: configSchema.parse(profile),
    arxiv: new Arxiv(transport, () => settings.value.arxiv.baseUrl),
    reviewers: new Reviewers(host),
  }

  addTools(plugin)
  addCommands(plugin)
  scheduleUpkeep(plugin)
}
