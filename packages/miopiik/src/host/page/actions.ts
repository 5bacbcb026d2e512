import { resumedAgent, steer } from '@dsh-quintet/kit/host'
import { actions } from '../../contract.ts'
import { forget } from '../../forget/forget.ts'
import { markItem } from '../../ink/inbox.ts'
import { sessionNamed } from '../../store/survey.ts'
import { userInvalidatesFact, userSettlesLoop } from '../interventions.ts'
import { cancelJob, retryJob } from '../jobs/dispatch.ts'
import type { Plugin } from '../plugin.ts'

/** Carries out what the user clicks. */
export function serveActions(plugin: Plugin): void {
  const { host, channel, clerk } = plugin

  channel.serve(actions, {
    settleLoop: async ({ sessionId, op, id, session }) =>
      userSettlesLoop(await clerk.deskOf(sessionId), op, id, session),
    invalidateFact: async ({ sessionId, id, scope }) =>
      userInvalidatesFact(await clerk.deskOf(sessionId), id, scope),
    mark: async ({ sessionId, id, op }) => markItem(await clerk.deskOf(sessionId), id, op),
    cancelJob: async ({ sessionId, id }) =>
      cancelJob(plugin, await clerk.deskOf(sessionId), id, 'user'),
    async forget({ sessionId, id, session, scope }) {
      const desk = await clerk.deskOf(sessionId)
      const isElsewhere = session && scope !== 'workspace'
      await forget(
        isElsewhere ? { ...desk, books: sessionNamed(desk.books.workspace, session) } : desk,
        id,
        scope,
      )
    },
    async retryJob({ sessionId, id }) {
      const caller = { agent: await resumedAgent(host, sessionId), signal: host.unloading }
      await retryJob(plugin, await clerk.deskOf(sessionId), caller, id)
    },
    async present({ sessionId, id }) {
      const desk = await clerk.deskOf(sessionId)
      const { claim, status } = (await desk.books.read('inbox')).require(id)
      steer(host, await resumedAgent(host, sessionId), {
        summary: host.language.value === 'zh' ? `请讲讲 ${id}` : `Present ${id}`,
        text: `The user asks you to present inbox item ${id}: ${JSON.stringify(claim)}\nOpen it with ink_inbox, and tell them what it means.`,
      })
      if (status !== 'starred') await markItem(desk, id, 'read')
    },
  })
}
