import type { Channel } from '@dsh-quintet/kit/channel'
import { Refusal } from '@dsh-quintet/kit/errors'
import {
  isRunning,
  listen,
  onActivity,
  onTakersChange,
  resumedAgent,
  retract,
  sessionHeader,
  steer,
} from '@dsh-quintet/kit/host'
import { lifetimeOf } from '../config.ts'
import { contract } from '../contract.ts'
import { LIMITS } from '../limits.ts'
import { entryOf, openEntries } from '../notes/book.ts'
import { dismissDamage } from '../notes/damage.ts'
import * as rules from '../notes/rules.ts'
import { readExcerpt } from './excerpt.ts'
import { HandOffs } from './hand-offs.ts'
import type { Plugin } from './plugin.ts'
import type { Snapshot } from './store.ts'
import { archiveView, dockView, HIDDEN_DOCK } from './views.ts'
import { hearRequest } from './wording.ts'

/** Answers the page. */
export function serveCalls(plugin: Plugin, channel: Channel): void {
  const { host, settings, store } = plugin
  const handOffs = new HandOffs(plugin)
  const read = async (sessionId: string): Promise<Snapshot> =>
    store.read(await sessionHeader(host, sessionId), 'workspace')
  const change = async <Result>(
    sessionId: string,
    rule: (situation: rules.Situation) => rules.Change<Result>,
  ): Promise<Result> => store.change(await sessionHeader(host, sessionId), rule, 'workspace')

  /** Else a longer lifetime, chosen later, would open those notes again. */
  function settleAtExpiry(sessionId: string): void {
    const settle = async (): Promise<void> => {
      if (!host.unloading.aborted)
        await store.settle(await sessionHeader(host, sessionId), 'workspace')
    }
    const lifetimeMs = lifetimeOf(settings.value)
    if (lifetimeMs === undefined) return
    setTimeout(() => void host.attempt('cannot expire notes', settle), lifetimeMs + 1_000).unref()
  }

  channel.serve(contract, {
    async dock({ sessionId }) {
      if (!settings.value.enabled) return HIDDEN_DOCK
      return dockView(await read(sessionId), isRunning(host, sessionId))
    },
    async seen({ sessionId, ids }) {
      if (isRunning(host, sessionId)) return
      await change(sessionId, (now) => rules.see(now, ids))
      settleAtExpiry(sessionId)
    },
    async hear({ sessionId, id }) {
      const agent = await resumedAgent(host, sessionId)
      if (!settings.value.enabled || !host.serves(agent)) {
        throw new Refusal('notHere', 'The agent of this session cannot load notes.')
      }
      const note = await change(sessionId, (now) => rules.hear(now, id, isRunning(host, sessionId)))
      settleAtExpiry(sessionId)
      if (note) steer(host, agent, hearRequest(note, host.language.value))
    },
    async close({ sessionId, id, reason }) {
      await change(sessionId, (now) => rules.close(now, id, reason || undefined))
      const entry = entryOf((await read(sessionId)).book, sessionId, id)
      if (entry?.isHeard)
        retract(await resumedAgent(host, sessionId), hearRequest(entry.note, 'en'))
    },
    destinations: ({ sessionId }) => handOffs.kindsFor(sessionId),
    handOff: ({ sessionId, id, kind }) => handOffs.send(sessionId, id, kind),
    excerpt: async ({ sessionId, id }) =>
      readExcerpt(host, rules.openEntry(await read(sessionId), id), LIMITS.defaultRadius),
    archive: async ({ sessionId, page }) => archiveView(await read(sessionId), page),
    restore: ({ sessionId, id }) => change(sessionId, (now) => rules.restore(now, id)),
    delete: ({ sessionId, id }) => change(sessionId, (now) => rules.remove(now, id)),
    async dismissDamage({ sessionId }) {
      const { unreadable } = await read(sessionId)
      await change(sessionId, ({ now }) => dismissDamage(now, unreadable))
    },
  })

  onTakersChange(host, () => channel.push('takers'))
  listen(host, 'agent/created', ({ agent }) => {
    if (host.serves(agent))
      void host.attempt('cannot give a fork its notes', () => store.settle(agent.session.header))
  })
  onActivity(host, async (agent) => {
    if (!host.serves(agent)) return
    const { header } = agent.session
    // A dock with notes needs to know when the turn ends: their lifetime cannot start before.
    const { book, session } = await store.read(header)
    if (openEntries(book, session).length > 0) channel.push('notes')
    if (book.notes.size > 0) await store.settle(header)
  })
}
