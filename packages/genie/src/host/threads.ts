import { Refusal } from '@dsh-quintet/kit/errors'
import {
  type Agent,
  beforeTurn,
  defineRole,
  defineTool,
  roleOf,
  type ToolSpec,
} from '@dsh-quintet/kit/host'
import * as z from 'zod'
import { THREAD } from '../identity.ts'
import { LIMITS } from '../limits.ts'
import { openPullRequest, push } from '../review/publish.ts'
import { THREAD_GUIDANCE } from '../wishes/brief.ts'
import { requireApprovedPrograms } from './approvals.ts'
import { ensureCopy, repositoryOf } from './copies.ts'
import { PUBLISH_TOOL } from './grant.ts'
import type { Plugin } from './plugin.ts'
import { fetchBack } from './settle.ts'
import { AFRESH, attend, thenSettle } from './work.ts'

function publishTool(plugin: Plugin): ToolSpec<unknown> {
  const { host, shifts } = plugin
  return defineTool({
    name: PUBLISH_TOOL,
    description:
      'Push what you have committed on a granted branch, fast-forward only, and open or update its pull request.',
    input: z.strictObject({
      branch: z
        .string()
        .trim()
        .max(LIMITS.title)
        .optional()
        .describe('Default: every granted branch'),
      title: z.string().trim().max(LIMITS.title).optional(),
      body: z.string().trim().max(LIMITS.report).optional(),
    }),
    async run({ branch, ...text }, { agent, signal }) {
      const shift = shifts.all.find(({ thread }) => thread === agent)
      if (!shift) throw new Refusal('invalid', 'Only the wish’s own thread can publish.')
      const { branches } = shift.wish
      if (branch && !branches.includes(branch))
        throw new Refusal('invalid', `You may publish only ${branches.join(', ')}.`)
      await fetchBack(plugin, shift)
      const repository = await repositoryOf(shift, signal)
      await requireApprovedPrograms(host, repository)
      const published: object[] = []
      for (const line of shift.wish.lines.filter(({ name }) =>
        branch ? name === branch : branches.includes(name),
      )) {
        await push(repository, shift.wish, line)
        const { url, note } = await openPullRequest(shift.wish, line.name, text, host.dataDir)
        const sent = { ...line, published: { commit: line.head, pullRequest: url } }
        await shift.record({
          lines: shift.wish.lines.map((each) => (each.name === line.name ? sent : each)),
        })
        published.push({ branch: line.name, commit: line.head, pullRequest: url, note })
      }
      return { published }
    },
  })
}

/** A turn that the user begins in a thread waits for the last collection, and is collected too. */
async function adoptTurn(plugin: Plugin, thread: Agent): Promise<void> {
  const { wishes, shifts } = plugin
  const wish = (await wishes.all()).find(({ sessionId }) => sessionId === thread.id)
  if (!wish) return
  for (let shift = shifts.of(wish.id); shift; shift = shifts.of(wish.id)) {
    if (shift.thread) return
    const hasWorked = shift.wish.state !== 'queued' && shift.wish.state !== 'preparing'
    await Promise.race([shift.ended.promise, ...(hasWorked ? [] : [shift.working.promise])])
  }
  const ready = Promise.withResolvers<void>()
  const shift = await shifts.begin(wish.id, { ...AFRESH, state: 'queued' }, (shift) =>
    thenSettle(plugin, shift, async () => {
      await ensureCopy(plugin, shift)
      await attend(plugin, shift, thread)
    }).finally(ready.resolve),
  )
  await Promise.race([shift.working.promise, ready.promise])
}

export function defineThreads(plugin: Plugin): void {
  const { host } = plugin
  defineRole(host, {
    role: THREAD,
    guidance: THREAD_GUIDANCE,
    tools: [],
    optionalTools: [publishTool(plugin)],
  })
  beforeTurn(
    host,
    (agent) => adoptTurn(plugin, agent),
    (agent) => host.leavesAlone(agent) && roleOf(host, agent.session.header)?.plugin === host.id,
  )
}
