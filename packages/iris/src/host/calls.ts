import { isDeepStrictEqual } from 'node:util'
import { Refusal } from '@dsh-quintet/kit/errors'
import { resumedAgent, toolSchemas } from '@dsh-quintet/kit/host'
import pLimit from 'p-limit'
import { type Capability, toolCapability } from '../catalogue/capability.ts'
import { type Counts, contract } from '../contract.ts'
import { unmatched, withChoice } from '../exposure/choices.ts'
import type { Overrule } from '../exposure/patterns.ts'
import { STOCK } from '../exposure/stock.ts'
import { LIMITS } from '../limits.ts'
import { browse } from './browsing.ts'
import type { IrisSession } from './iris-session.ts'
import type { Plugin } from './plugin.ts'
import { skillsOf } from './search.ts'
import type { SessionTools } from './session-tools.ts'
import type { Absent, IrisSessions } from './sessions.ts'

async function countsOf(sessionTools: SessionTools): Promise<Counts> {
  const skills = await skillsOf(sessionTools)
  const { capabilities, tools } = sessionTools.listing.catalogue
  const staged = sessionTools.staged.filter((name) => tools.has(name)).length
  return {
    catalogued: capabilities.size + skills.length,
    mounted: tools.size,
    visible: sessionTools.partition().visible.length - staged,
    staged,
  }
}

async function choose(sessionTools: SessionTools, name: string, verdict: Overrule): Promise<void> {
  const { settings } = sessionTools.plugin
  const { catalogue, rules } = sessionTools.listing
  const tool = catalogue.tools.get(name)
  if (!tool) throw new Refusal('noTool', `This session has no tool named ${name}.`, { name })
  const chosen = withChoice(settings.value, [...catalogue.capabilities], tool.capability, verdict)
  for (const key of ['pinned', 'hidden'] as const) {
    if (!isDeepStrictEqual(chosen[key], settings.value[key])) await settings.edit(key, chosen[key])
  }
  // A blank session takes the new settings by itself.
  if (verdict === 'pinned' && sessionTools.isFixed) sessionTools.reveal(rules.groupOf(name))
}

function knownTools({ host }: Plugin, sessions: IrisSessions): Capability[] {
  const open = sessions.all().flatMap(({ sessionTools }) => [...sessionTools.catalogued])
  // Only a session can list the tools of its mode.
  const stock = open.length > 0 ? [] : Array.from(STOCK, (name) => ({ name, description: '' }))
  return [...new Set(open), ...[...toolSchemas(host), ...stock].map(toolCapability)]
}

/** Answers the page. */
export function serveCalls(plugin: Plugin, sessions: IrisSessions): void {
  const { host, channel, store, settings } = plugin
  // Each choice rewrites a whole list.
  const inTurn = pLimit(1)

  async function stateFor(sessionId: string): Promise<IrisSession | Absent> {
    if (!host.features.has('hiding')) return { absence: 'unsupported' }
    const agent = await resumedAgent(host, sessionId)
    // As for a step, so that a blank or a resumed session shows what its next request would hold.
    await sessions.get(agent)?.shaper.prepareNow()
    return sessions.stateOf(agent)
  }

  channel.serve(contract, {
    async session({ sessionId }) {
      const state = await stateFor(sessionId)
      if ('absence' in state) return state
      const { record, problem } = state.sessionTools
      const counts = await countsOf(state.sessionTools)
      return { policy: record.terms.policy, counts, meter: record.meter, problem }
    },
    async search({ sessionId, query }) {
      const state = await stateFor(sessionId)
      return 'absence' in state ? [] : browse(state.sessionTools, query)
    },
    async reveal({ sessionId, tool }) {
      const state = await stateFor(sessionId)
      if ('sessionTools' in state)
        state.sessionTools.reveal(state.sessionTools.listing.rules.groupOf(tool))
    },
    choose: ({ sessionId, tool, verdict }) =>
      inTurn(async () => {
        const state = await stateFor(sessionId)
        if ('absence' in state) throw new Refusal('absent', 'Iris does not work in this session.')
        await choose(state.sessionTools, tool, verdict)
      }),
    async unmatched({ sessionId }) {
      if (sessionId) await stateFor(sessionId)
      return unmatched(settings.value, knownTools(plugin, sessions))
    },
    async meters() {
      const rows = (await store.latestSessions(LIMITS.listedSessions)).map(async (sessionId) => {
        const record = await host.attempt(`cannot read ${store.fileOf(sessionId)}`, () =>
          store.read(sessionId),
        )
        return record ? [{ sessionId, ...record.meter, reveals: record.reveals.length }] : []
      })
      return (await Promise.all(rows)).flat()
    },
  })
}
