import type { Events } from '@deepseek-ai/cordis'
import { HOST_EVENTS, SENT_BEFORE } from './assumptions.ts'
import type { Host } from './host.ts'

type Listener = (...args: unknown[]) => unknown

/** Cordis types each listener's `this`, which ours never use. */
function register(host: Host, event: string, listener: Listener, prepend = false): () => void {
  return host.ctx.on(event as 'quintet/takers-changed', listener, { prepend })
}

const logListeners = new WeakMap<Host, Set<Listener>>()

/** One listener for all of a plugin's: Cordis filters and wraps each anew for every logged event. */
function followLog(host: Host, listener: Listener): () => void {
  const listeners = logListeners.get(host) ?? new Set()
  if (!logListeners.has(host)) {
    logListeners.set(host, listeners)
    register(host, 'session/event', (...args) => {
      for (const each of [...listeners]) each(...args)
    })
  }
  listeners.add(listener)
  return () => void listeners.delete(listener)
}

/** Listens so that a failure is reported, and never fails a turn. DSH awaits some listeners. */
export function listen<Name extends keyof Events>(
  host: Host,
  event: Name,
  listener: (...args: Parameters<Events[Name]>) => unknown,
  { prepend = false } = {},
): () => void {
  const report = (error: unknown): void => host.report(`cannot follow ${event}`, error)
  // Not `async`, since most events concern no listener, and then need no promise.
  const safely: Listener = (...args) => {
    try {
      const result = (listener as Listener)(...args)
      return result instanceof Promise ? result.then(() => {}, report) : undefined
    } catch (error) {
      return report(error)
    }
  }
  return event === 'session/event' && !prepend
    ? followLog(host, safely)
    : register(host, event, safely, prepend)
}

/** Joins a waterfall. If `listener` fails, DSH gets what it would have got without it. */
export function intercept<Name extends keyof Events>(
  host: Host,
  event: Name,
  listener: OmitThisParameter<Events[Name]>,
  { prepend = false } = {},
): () => void {
  const safely: Listener = async (...args) => {
    const next = args.pop()
    if (typeof next !== 'function') return undefined
    let rest: Promise<unknown> | undefined
    const nextOnce = (): Promise<unknown> => {
      rest ??= (async () => next())()
      return rest
    }
    try {
      return await (listener as Listener)(...args, nextOnce)
    } catch (error) {
      // A failure that is not ours is thrown again here.
      const result = await nextOnce()
      host.report(`cannot take part in ${event}`, error)
      return result
    }
  }
  return register(host, event, safely, prepend)
}

/** Nothing tells which events DSH has, so each must be heard by the time that a later one is. */
export function checkEvents(host: Host): void {
  const heard = new Set<string>()
  // Their turn began before we listened.
  const present = host.features.has('sessions') ? host.ctx.agents.list() : []
  const joined = new Set(present.map(({ id }) => id))

  function expectBefore(event: keyof typeof SENT_BEFORE): void {
    for (const earlier of SENT_BEFORE[event]) {
      if (!heard.has(earlier)) host.features.failEvent(earlier)
      heard.add(earlier)
    }
  }

  for (const [event, isWaterfall] of Object.entries(HOST_EVENTS)) {
    const hear: Listener = (...args) => {
      heard.add(event)
      stop()
      const next = args.at(-1)
      return isWaterfall && typeof next === 'function' ? next() : undefined
    }
    const stop = register(host, event, hear, true)
  }
  /** Sessions whose latest step had an answer. A turn can also complete without one. */
  const answered = new WeakSet<object>()
  intercept(host, 'agent/pre-step', ({ agent }, next) => {
    host.features.meet(agent)
    answered.delete(agent.session)
    if (!joined.has(agent.id)) expectBefore('agent/pre-step')
    return next()
  })
  listen(host, 'session/event', (session, event) => {
    const { type } = event
    heard.add(type)
    if (joined.has(session.id) || !heard.has('turn/start')) return
    // A replacement is a compaction's work, and no step's.
    if ('surfaceOp' in event && event.surfaceOp !== 'append') return
    if (type === 'assistant/message') answered.add(session)
    if (type === 'step/start' || type === 'assistant/message') expectBefore(type)
    if (type === 'user/message' && event.data.source.kind === 'user') expectBefore(type)
    if (type === 'turn/end' && event.data.reason.kind === 'completed' && answered.has(session))
      expectBefore(type)
  })
}
