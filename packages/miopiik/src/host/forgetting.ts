/** Forgetting as the user asks for it, and keeping what is forgotten out of later requests. */
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import {
  type Agent,
  addedAt,
  canFilterHistory,
  filterHistory,
  liveAgent,
  onSessionEvent,
  roleOf,
  type SessionHeader,
  sessionHeader,
} from '@dsh-quintet/kit/host'
import { Upkeep, type UpkeepTask } from '@dsh-quintet/kit/runner'
import type { ForgetRequest } from '../contract.ts'
import { workspacesIn } from '../forget/files.ts'
import { finishForgetting, forgetAll, forgettingsIn, withoutForgotten } from '../forget/forget.ts'
import { planForgetting, type Target } from '../forget/plan.ts'
import type { Preview } from '../forget/preview.ts'
import { forgottenIn } from '../forget/records.ts'
import { dropIndex } from '../recall/recall.ts'
import { recordPlace } from '../store/moved.ts'
import type { InkSession } from '../store/session.ts'
import type { Workspace } from '../store/workspace.ts'
import type { Plugin } from './plugin.ts'

type Request = Omit<ForgetRequest, 'sessionId'>

/** The session that holds what is meant, and what that is. */
function resolve(ink: InkSession, { id, text, session, scope }: Request): [InkSession, Target] {
  if (text !== undefined && !id) return [ink, { text }]
  if (text !== undefined || !id)
    throw new Refusal('invalid', 'Give either an id or a text to forget.')
  const isElsewhere = session && (scope ?? 'session') === 'session'
  return [isElsewhere ? { ...ink, ledgers: ink.ledgers.named(session) } : ink, { id, scope }]
}

export async function previewFor(
  { host }: Plugin,
  ink: InkSession,
  request: Request,
): Promise<Preview> {
  const { preview } = await planForgetting(...resolve(ink, request), request.choices)
  return { ...preview, isUnfiltered: !(await canFilterHistory(host)) }
}

const inUse = ({ sessions }: Plugin): Set<Workspace> =>
  new Set(sessions.recent.map((place) => sessions.openNow(place).ledgers.workspace))

export async function userForgets(
  plugin: Plugin,
  ink: InkSession,
  request: Request,
): Promise<Preview & { files: number }> {
  try {
    const done = await forgetAll(...resolve(ink, request), request.choices)
    return { ...done, isUnfiltered: !(await canFilterHistory(plugin.host)) }
  } finally {
    // A fact for every project is forgotten in the others too.
    for (const workspace of inUse(plugin)) dropIndex(workspace)
  }
}

/** Our messages in an agent's history, as a request now repeats them. */
export async function asSent(ink: InkSession, agent: Agent, shown: string[]): Promise<string[]> {
  const forgettings = await forgettingsIn(ink.ledgers.workspace)
  if (forgettings.length === 0) return shown
  return shown.map((text) => {
    const time = addedAt(agent, text)
    return time === undefined
      ? text
      : withoutForgotten(forgettings, text, { time, role: 'context' })
  })
}

function finishUnfinished(plugin: Plugin): void {
  const { host, settings } = plugin
  let unchecked: Set<Workspace> | undefined

  async function tasks(): Promise<UpkeepTask[]> {
    // Once at start, since the user may never come back to the workspace where DSH was killed.
    unchecked ??= new Set(
      workspacesIn(join(host.dataDir, 'copies'), settings.value.stateRoot).filter((workspace) =>
        existsSync(forgottenIn(workspace).file),
      ),
    )
    return [...unchecked, ...inUse(plugin)].map((workspace) => ({
      name: `finish forgetting in ${workspace.cwd}`,
      async run() {
        await finishForgetting(workspace)
        if (unchecked?.delete(workspace)) plugin.channel.push()
      },
    }))
  }

  new Upkeep(host, tasks).schedule(host.ctx)
}

export function keepForgotten(plugin: Plugin): void {
  const { host, sessions } = plugin

  /** A wish's thread works in a clone, and is told the rules of its parent's workspace. */
  async function workspaceOf(header: SessionHeader): Promise<Workspace | undefined> {
    const agent = liveAgent(host, header.id)
    const parent = agent && host.serves(agent) ? undefined : roleOf(host, header)?.parentSession
    const place = parent ? await sessionHeader(host, parent).catch(() => header) : header
    return place.cwd ? sessions.openNow(place).ledgers.workspace : undefined
  }

  filterHistory(host, async (header, since) => {
    // Only where something was forgotten may a failure here stop a request.
    const workspace = await host.attempt('cannot filter the history', () => workspaceOf(header))
    if (!workspace || !existsSync(forgottenIn(workspace).file)) return undefined
    const all = await forgettingsIn(workspace)
    const forgettings = all.filter(({ doneAt = Infinity }) => since() <= doneAt)
    if (forgettings.length === 0) return undefined
    return {
      version: forgettings.map(({ plan, doneAt }) => `${plan.id} ${doneAt}`).join(),
      change: (text, logged) => withoutForgotten(forgettings, text, logged),
    }
  })
  // So that forgetting a fact for every project finds this one too.
  onSessionEvent(host, 'turn/end', (agent) => {
    const { header } = agent.session
    if (header.cwd && host.serves(agent)) recordPlace(sessions.openNow(header).ledgers.workspace)
  })
  finishUnfinished(plugin)
}
