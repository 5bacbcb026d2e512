import { randomUUID } from 'node:crypto'
import { type ChildSpec, createThread, resumeThread, runTask } from '@dsh-quintet/kit/children'
import { messageOf } from '@dsh-quintet/kit/errors'
import { type Agent, hasSession, type ModelChoice } from '@dsh-quintet/kit/host'
import { clip } from '@dsh-quintet/kit/text'
import { THREAD } from '../identity.ts'
import { LIMITS } from '../limits.ts'
import { briefOf } from '../wishes/brief.ts'
import type { Wish } from '../wishes/records.ts'
import { ensureCopy } from './copies.ts'
import type { Plugin } from './plugin.ts'
import { settle } from './settle.ts'
import type { Shift } from './shifts.ts'

/** What a new turn makes out of date. */
export const AFRESH = {
  ending: null,
  error: null,
  report: '',
  rescued: false,
  endedAt: null,
  isUntold: false,
}

function specOf(wish: Wish, sessionId: string): ChildSpec {
  const { folder: cwd, askedBy: parentSession, tools } = wish
  const title = `${wish.id} ${wish.title}`
  return {
    sessionId,
    role: THREAD,
    title,
    cwd,
    parentSession,
    tools,
    mode: 'workspace-write',
    model: wish.model as ModelChoice,
  }
}

/** Follows the thread until it is idle. With no text, it is a turn that the user began. */
export async function attend(
  { host }: Plugin,
  shift: Shift,
  thread: Agent,
  text?: string,
): Promise<void> {
  const before = shift.wish.tokens
  let tokens = before
  const onProgress = (used: number): void => {
    if (before + used === tokens) return
    tokens = before + used
    void host.attempt('cannot record tokens', () => shift.record({ tokens }))
  }
  await shift.record({ state: 'working', sessionId: thread.id, unread: [] })
  shift.thread = thread
  const running = runTask(host, thread, { text, signal: shift.signal, onProgress })
  shift.working.resolve()
  const { ending, error = null, text: report } = await running
  shift.thread = undefined
  if (host.unloading.aborted) return
  const said = { ending, error, report: clip(report, LIMITS.report) }
  await shift.record({
    state: 'collecting',
    ...said,
    ...(ending === 'completed' && { unread: [] }),
  })
}

/** Runs `work`, and then settles the wish however that ended. */
export async function thenSettle(
  plugin: Plugin,
  shift: Shift,
  work: () => Promise<void>,
): Promise<void> {
  const { unloading } = plugin.host
  try {
    shift.signal.throwIfAborted()
    await work()
  } catch (error) {
    if (unloading.aborted) return
    await shift.record(
      shift.signal.aborted ? { ending: 'aborted' } : { ending: 'error', error: messageOf(error) },
    )
  }
  if (!unloading.aborted) await settle(plugin, shift)
}

/** Takes a wish from the queue to its outcome. `message` is a follow-up. */
export async function carryOut(plugin: Plugin, shift: Shift, message?: string): Promise<void> {
  const { host, shifts } = plugin
  if (message) await shift.record({ unread: [message] })
  return shifts.inTurn(shift, () =>
    thenSettle(plugin, shift, async () => {
      await ensureCopy(plugin, shift)
      const { wish } = shift
      if (wish.sessionId && (await hasSession(host, wish.sessionId))) {
        await attend(plugin, shift, await resumeThread(host, specOf(wish, wish.sessionId)), message)
        return
      }
      const thread = await createThread(host, specOf(wish, `session-${randomUUID()}`))
      await attend(
        plugin,
        shift,
        thread,
        [briefOf(wish), message].filter(Boolean).join('\n\nFollow-up: '),
      )
    }),
  )
}
