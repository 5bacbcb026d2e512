import { addAbortListener } from 'node:events'
import { realpath } from 'node:fs/promises'
import { setTimeout as sleep } from 'node:timers/promises'
import { callPlugin, type Dsh, type Session } from '@dsh-quintet/testkit'
import { boardOf, observe, wishesOf } from './observe.ts'
import type { Limits, Meter } from './relay.ts'
import { Repository } from './repository.ts'
import type { Rig } from './rig.ts'
import { faultsOf, type Plugin, pluginsCalled, type Task } from './score.ts'

export const LIMITS: Limits = { requests: 30, tokens: 500_000, seconds: 300 }

export interface Options {
  limits: Limits
  /** Default: DSH's own. */
  model?: string
  /** Ends the task unscored, with an error. */
  signal?: AbortSignal
}

export interface Result {
  task: Task
  /** `unscored` if the model's service failed. */
  verdict: 'pass' | 'fail' | 'unscored'
  reasons: string[]
  called: Plugin[]
  requests: number
  tokens: number
}

const WISH_STAGES = ['queued', 'preparing', 'working', 'collecting', 'checking']
const JOB_STAGES = ['queued', 'running', 'stalled']

/** For each thing that is still running, the call that stops it. */
async function workUnderWay(dsh: Dsh, session: Session): Promise<(() => Promise<unknown>)[]> {
  const wishes = (await wishesOf(dsh, session)).filter(({ state }) => WISH_STAGES.includes(state))
  const jobs = (await boardOf(dsh, session)).jobs.filter(({ state }) => JOB_STAGES.includes(state))
  // Last, since a wish that ends wakes its chat.
  const running = (await dsh.api.sessions()).filter(({ running }) => running)
  return [
    ...wishes.map(
      ({ id }) =>
        () =>
          callPlugin(dsh, 'genie', 'stop', { id }),
    ),
    ...jobs.map(
      ({ id }) =>
        () =>
          callPlugin(dsh, 'miopiik', 'cancelJob', { sessionId: session.id, id }),
    ),
    ...running.map(
      ({ sessionId }) =>
        () =>
          dsh.api.request('session', 'cancel', { sessionId }),
    ),
  ]
}

/** Waits for the turn and all that it started. What outlasts a limit is stopped. */
async function settle(dsh: Dsh, session: Session, meter: Meter): Promise<void> {
  const isQuiet = async (): Promise<boolean> =>
    (await session.events()).some(({ type }) => type === 'turn/end') &&
    (await workUnderWay(dsh, session)).length === 0 &&
    meter.inFlight === 0
  while (!meter.stop.signal.aborted) {
    if (await isQuiet()) return
    await sleep(100)
  }
  // Stopping fails for work that has ended meanwhile.
  await Promise.allSettled((await workUnderWay(dsh, session)).map((stop) => stop()))
}

async function converse(
  dsh: Dsh,
  task: Task,
  cwd: string,
  meter: Meter,
  model?: string,
): Promise<Session[]> {
  const sessions: Session[] = []
  for (const prompt of task.prompts) {
    if (meter.stop.signal.aborted) break
    const session = await dsh.session({ cwd })
    sessions.push(session)
    if (model) await session.selectModel(model)
    await dsh.api.send(session.id, prompt)
    await settle(dsh, session, meter)
  }
  return sessions
}

/** Runs one task in a workspace of its own, and scores it. */
export async function runTask({ dsh, relay }: Rig, task: Task, options: Options): Promise<Result> {
  const { limits, model, signal = new AbortController().signal } = options
  const repository = new Repository(await realpath(await dsh.workspace()))
  await repository.fill(task.files)
  const meter = relay.startTask(limits)
  const { stop } = meter
  using _clock = setTimeout(
    () => stop.abort(`over ${limits.seconds} seconds`),
    limits.seconds * 1_000,
  )
  using _interruption = addAbortListener(signal, () => stop.abort())
  const sessions = await converse(dsh, task, repository.path, meter, model)
  signal.throwIfAborted()
  const overrun = stop.signal.aborted ? [String(stop.signal.reason)] : []
  stop.abort()

  const observed = await observe(dsh, sessions)
  const faults = [...overrun, ...(await faultsOf(task, repository, observed))]
  const { requests, tokens, failures } = meter
  const spent = { task, called: pluginsCalled(observed), requests, tokens }
  if (faults.length === 0) return { ...spent, verdict: 'pass', reasons: [] }
  if (failures.size === 0) return { ...spent, verdict: 'fail', reasons: faults }
  return { ...spent, verdict: 'unscored', reasons: [...new Set(failures.values())] }
}
