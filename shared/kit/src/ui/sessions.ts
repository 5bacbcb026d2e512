import { useSyncExternalStore } from 'react'
import { withTimeout } from '../timeout.ts'
import { usePlugin } from './context.ts'
import { leavePage } from './page.tsx'

export interface SessionProps {
  sessionId: string
}

export interface ListedSession {
  id: string
  displayTitle: string
  cwd?: string
  /** 0.2 only. */
  retainedBy?: { mainView?: number }
}

export interface SessionList {
  byId: Record<string, ListedSession | undefined>
  /** rc.8 only. */
  current?: string
}

/** The sessions that the page knows, and the one that is open, also behind a dialog or a page. */
export function useSessions(): Pick<SessionList, 'byId'> & { current?: ListedSession } {
  const { list } = usePlugin().ctx.sessions
  const { byId, current }: SessionList = useSyncExternalStore(
    (listener) => list.subscribe(listener),
    () => list.getSnapshot(),
  )
  const isOpen = (session?: ListedSession): boolean =>
    !!session && (session.id === current || !!session.retainedBy?.mainView)
  return { byId, current: Object.values(byId).find(isOpen) }
}

/** rc.8 lists a child only on request, and opens it through its parent. */
interface Openers {
  refreshSubagents(parent: string): Promise<unknown>
  openSubagent(address: object): void
}

/** Opens the transcript of an agent that `runChild` started. */
export function useOpenChild(): (parentSessionId: string, childSessionId: string) => Promise<void> {
  const { ctx } = usePlugin()
  return async (parentSessionId, childSessionId) => {
    const workspace: { openSession(id: string): unknown } | undefined =
      ctx.reflect.get('uiWorkspace')
    if (workspace) return void (await workspace.openSession(childSessionId))
    const sessions: Openers = ctx.reflect.get('sessions')
    await sessions.refreshSubagents(parentSessionId)
    sessions.openSubagent({ parentSessionId, childSessionId, mode: 'one-shot' })
  }
}

/** Opens a session, waiting first for the page to hear of one that was only just made. */
export function useOpenSession(): (id: string) => Promise<void> {
  const { ctx } = usePlugin()
  return async (id) => {
    const { list } = ctx.sessions
    const isListed = (): boolean => id in list.getSnapshot().byId
    let unsubscribe = (): void => {}
    const listed = new Promise<void>((resolve) => {
      unsubscribe = list.subscribe(() => isListed() && resolve())
      if (isListed()) resolve()
    })
    await withTimeout(5_000, `Finding the session ${id}`, listed).finally(unsubscribe)
    const workspace: { openSession(id: string): unknown } | undefined =
      ctx.reflect.get('uiWorkspace')
    const sessions: { open(id: string): unknown } = ctx.reflect.get('sessions')
    await (workspace ? workspace.openSession(id) : sessions.open(id))
    leavePage()
  }
}
