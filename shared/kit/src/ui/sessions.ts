import { useSyncExternalStore } from 'react'
import { usePlugin } from './context.ts'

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
