import { join } from 'node:path'
import type { HostFeature } from '../contract/index.ts'
import { surviveSizeLimit } from '../files/size-limit.ts'
import { onSessionEvent } from './agents.ts'
import type { Agent, Context } from './dsh.ts'
import { checkEvents, listen } from './events.ts'
import { recordSource } from './fork-source.ts'
import { Host, type PluginIdentity } from './host.ts'
import { followLanguage } from './language.ts'
import { keepWhileSessionsLast } from './retention.ts'
import { followCodeMode } from './toolbox.ts'

const ALWAYS_USED: HostFeature[] = ['sessions', 'history', 'tools', 'prompt', 'pages']

async function meet(host: Host, agent: Agent): Promise<void> {
  host.features.meet(agent)
  if (!host.features.has('sessions')) return
  await recordSource(host, agent)
  host.recheck(agent)
}

/** Call first in `apply`. `uses` names the plugin's further features, whose faults the user is to hear of. */
export function startHost(ctx: Context, plugin: PluginIdentity, uses: HostFeature[] = []): Host {
  const host = new Host(ctx, plugin, [...ALWAYS_USED, ...uses])
  surviveSizeLimit()
  const [present] = host.features.has('sessions') ? ctx.agents.list() : []
  if (present) host.features.meet(present)
  checkEvents(host)
  // A first prompt can overtake a switch.
  onSessionEvent(host, 'agent-preset/selected', (agent) => host.recheck(agent))
  followCodeMode(host)
  followLanguage(host)
  for (const shared of ['agents', 'forks'])
    keepWhileSessionsLast(host, join(host.home, 'quintet', shared))
  // First, since every other listener may ask where a fork came from.
  listen(host, 'agent/created', ({ agent }) => meet(host, agent), { prepend: true })
  return host
}
