import {
  type Agent,
  afterRequest,
  type FinishedTurn,
  followTurns,
  forkPoint,
  listen,
  onSessionEvent,
  parentOf,
  requestReveal,
} from '@dsh-quintet/kit/host'
import { compileTurn } from '../compile/conversation.ts'
import { isFoldDue } from '../folds/folds.ts'
import { finishForgetting } from '../forget/forget.ts'
import { observeCompaction, observePrompt, observeTurn } from '../observations/observe.ts'
import { inherit } from '../store/fork.ts'
import { compilerFor } from './compiler.ts'
import { proposeIfPossible } from './folding.ts'
import type { Plugin } from './plugin.ts'
import { checkBackup, settleOrphans, tellOfLoss } from './upkeep.ts'

function inheritOnFork(plugin: Plugin): void {
  const { host, sessions } = plugin
  listen(host, 'agent/created', ({ agent }) => {
    const { header } = agent.session
    const parentSession = host.serves(agent) && parentOf(host, header)
    if (!parentSession) return
    void sessions.enqueue(header, async (ink) => {
      const { ledgers } = ink
      if (ledgers.exist) return
      const parent = await sessions.open({ ...header, id: parentSession })
      if (!parent.ledgers.exist) return
      await inherit(ledgers, parent.ledgers, await forkPoint(host, header, parentSession))
      await settleOrphans(plugin, ink)
    })
  })
}

/** Has Ink record each turn, and afterwards do what no turn may wait for. */
export function observeSessions(plugin: Plugin): void {
  const { host, sessions, verifier, settings } = plugin
  const compiling = new WeakSet<Agent>()
  const pending = new Set<Promise<unknown>>()

  async function compile(agent: Agent, { turn, ending }: FinishedTurn): Promise<void> {
    // Headless exits now, and nobody would read the candidates.
    const isWanted =
      settings.value.conversationCompile &&
      ending === 'completed' &&
      !host.isHeadless &&
      host.features.has('modelCalls')
    if (!isWanted || compiling.has(agent) || host.unloading.aborted) return
    compiling.add(agent)
    try {
      const [since, ink] = [Date.now(), await sessions.open(agent.session.header)]
      await compileTurn(ink, compilerFor(plugin, agent), turn)
      await finishForgetting(ink.ledgers.workspace, [since, Date.now()])
    } finally {
      compiling.delete(agent)
    }
  }

  async function afterTurn(agent: Agent, turn: FinishedTurn): Promise<void> {
    const { header } = agent.session
    const during: [number, number] = [turn.messages[0]?.time ?? Infinity, Date.now()]
    await sessions.enqueue(header, async (ink) => {
      await observeTurn(ink, turn.turn, turn.messages)
      await host.attempt('cannot finish forgetting', () =>
        finishForgetting(ink.ledgers.workspace, during),
      )
      const isDue = await isFoldDue(ink, turn.contextTokens)
      if (isDue && (await proposeIfPossible(ink, agent))) requestReveal(host, agent, ['ink_fold'])
      const { workspace, session } = ink.ledgers
      // The turn itself may have run `git clean`.
      if (!workspace.backup.hasUntoldLoss) return
      await checkBackup(plugin, workspace, session)
      await tellOfLoss(ink)
    })
    plugin.channel.push('turn')
    // Or else the next turn would wait for it.
    await host.attempt('cannot index a turn', () =>
      sessions.openNow(header).ledgers.workspace.index.catchUp(header.id),
    )
    await host.attempt('cannot verify quotes', () => verifier.checkNew(sessions.openNow(header)))
    await host.attempt('cannot compile a turn', () => compile(agent, turn))
  }

  inheritOnFork(plugin)
  followTurns(host, {
    onPrompt({ session }, turn, prompt) {
      verifier.hear(session.id, prompt.text)
      const sent = afterRequest()
      void sessions.enqueue(session.header, async (ink) => {
        await sent
        await observePrompt(ink, turn, prompt)
      })
    },
    onEnd(agent, turn) {
      const work = afterTurn(agent, turn).finally(() => pending.delete(work))
      pending.add(work)
    },
  })
  onSessionEvent(host, 'compaction/summary', (agent) =>
    host.serves(agent) ? sessions.enqueue(agent.session.header, observeCompaction) : undefined,
  )
  host.ctx.effect(() => async () => {
    await Promise.all([...pending, sessions.flush()])
  })
}
