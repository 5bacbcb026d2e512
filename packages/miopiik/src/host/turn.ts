/** What Ink does as a turn begins, and how its blocks reach the model. */
import {
  type Agent,
  beforeFirstTool,
  followVisibleTools,
  onPromptClaimed,
  onSessionEvent,
  requestReveal,
} from '@dsh-quintet/kit/host'
import { type Moment, registerPrompt, shownState } from '@dsh-quintet/kit/prompt'
import { withTimeout } from '@dsh-quintet/kit/timeout'
import { beginDay } from '../briefings/briefings.ts'
import { isFarewell } from '../text/words.ts'
import { charter } from '../turn/charter.ts'
import { takeSnapshot } from '../turn/read.ts'
import { BLOCK_ORDER, type BlockName, type Blocks, renderTurn } from '../turn/render.ts'
import type { Plugin } from './plugin.ts'
import { checkBackup, readOlderLedgers, settleOrphans, tellOfLoss } from './upkeep.ts'

/** A write may also be slow for another cause than a lock. */
const LONGEST_WAIT_MS = 1_000

/** The agenda was released as the plugin's unnamed state. */
const partOf = (name: BlockName): string | undefined => (name === 'agenda' ? undefined : name)

async function queuedWrites({ sessions }: Plugin, { session }: Agent): Promise<void> {
  const written = sessions.openInTurn(session.header)
  await withTimeout(LONGEST_WAIT_MS, 'the ledgers', written).catch(() => {})
}

/** Brings the ledgers up to date, takes one snapshot, and renders every block from it. */
async function prepareTurn(plugin: Plugin, agent: Agent, prompt: string): Promise<Blocks> {
  const { host, sessions, verifier } = plugin
  const { header } = agent.session
  const ink = sessions.openNow(header)
  const { workspace, session } = ink.ledgers

  await checkBackup(plugin, workspace, session)
  await host.attempt('cannot read the other sessions', () => workspace.index.update(session))
  void sessions.enqueue(header, async (queued) => {
    await readOlderLedgers(plugin, queued)
    await settleOrphans(plugin, queued)
    await tellOfLoss(queued)
    await beginDay(queued)
  })
  await queuedWrites(plugin, agent)

  const verdicts = await host.attempt('cannot read verdicts', () => verifier.verdicts())
  const snapshot = await takeSnapshot(ink, {
    now: Date.now(),
    prompt,
    shown: [shownState(host, agent, 'rules'), shownState(host, agent, 'facts')].join('\n'),
    verdicts: verdicts ?? new Map(),
    onFailure: (error) => void host.report('cannot bring the model up to date', error),
  })
  const blocks = renderTurn(snapshot)
  const named = `${blocks.handoff} ${blocks.agenda}`.match(/\bink_(brief|fold)\b/g)
  requestReveal(host, agent, named ?? [])
  return blocks
}

/** Gives the way to look up every text of ours that an agent's model has before it. */
export function addPrompt(plugin: Plugin): (agent: Agent) => string[] {
  const { host } = plugin
  const latest = new WeakMap<Agent, { prompt: string; blocks?: Promise<Blocks> }>()
  const visibleTo = followVisibleTools(host)

  /** Prepared when the user speaks, and after a compaction. In between, Mind knows what it changed. */
  const stateOf =
    (name: BlockName) =>
    async (agent: Agent, { startsTurn, prompt, previous }: Moment): Promise<string> => {
      const isNew = name === BLOCK_ORDER[0] && (startsTurn || prompt !== '')
      const turn = (!isNew && latest.get(agent)) || { prompt }
      latest.set(agent, turn)
      turn.blocks ??= prepareTurn(plugin, agent, turn.prompt)
      return (await turn.blocks)[name] ?? previous ?? ''
    }

  onSessionEvent(host, 'compaction/summary', (agent) => {
    latest.set(agent, { prompt: latest.get(agent)?.prompt ?? '' })
  })
  // The prompt is recorded while the model thinks. `git clean` fails if it meets that write.
  beforeFirstTool(host, async (agent) => {
    if (host.serves(agent)) await queuedWrites(plugin, agent)
  })
  // A reveal from a state holds only from the next step, and a farewell's turn has just one.
  onPromptClaimed(host, (agent, prompt) => {
    if (isFarewell(prompt)) requestReveal(host, agent, ['ink_brief'])
  })
  const guidance = (agent: Agent): string =>
    charter(plugin.settings.value.enforceGate, visibleTo(agent))
  // Each block is a message of its own, so that a new loop does not resend the rules.
  const sectionOf = registerPrompt(
    host,
    { title: 'Ink agenda', guidance, state: stateOf('agenda') },
    BLOCK_ORDER.filter(partOf).map((part) => ({
      title: `Ink ${part}`,
      part,
      state: stateOf(part),
    })),
  )
  return (agent) => {
    const states = BLOCK_ORDER.map((name) => shownState(host, agent, partOf(name)) ?? '')
    return host.serves(agent) ? [sectionOf(agent), ...states].filter(Boolean) : []
  }
}
