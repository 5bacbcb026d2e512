import { type ComponentType, type ReactElement, useSyncExternalStore } from 'react'
import { Observable } from '../observable.ts'
import { usePlugin } from './context.ts'
import { type ClientContext, hasPanels, type Mount } from './dsh.ts'
import { ICONS, IconButton } from './Icon.tsx'
import { type SessionProps, useSessions } from './sessions.ts'

export interface PanelTexts {
  title(): string
  description(): string
}

/** 0.2's right sidebar. */
interface Sidebar {
  sidebarRightTabs: { register(tab: object): () => void }
  sidebarRight: { openTab(kind: string): void }
}

/** Whether rc.8's stand-in is open. Each plugin bundles its own copy of this. */
const drawer = new Observable(false)

function Drawer({
  title,
  Panel,
}: {
  title: string
  Panel: ComponentType<SessionProps>
}): ReactElement | null {
  const { t } = usePlugin()
  const { current } = useSessions()
  const isOpen = useSyncExternalStore(
    (listener) => drawer.subscribe(listener),
    () => drawer.value,
  )
  if (!isOpen || !current) return null
  const close = (): void => {
    drawer.value = false
  }
  return (
    <aside className="q-drawer" aria-label={title}>
      <header>
        {title}
        <IconButton path={ICONS.close} label={t('kit.close')} onClick={close} />
      </header>
      <Panel key={current.id} sessionId={current.id} />
    </aside>
  )
}

/** Mounts a tab of the right sidebar or, on rc.8, a drawer. */
export function mountPanel(
  ctx: ClientContext,
  { id, Root }: Mount,
  Panel: ComponentType<SessionProps>,
  { title, description }: PanelTexts,
): void {
  if (!hasPanels(ctx)) {
    const Overlay = (): ReactElement => (
      <Root>
        <Drawer title={title()} Panel={Panel} />
      </Root>
    )
    ctx.slots.inject('shell.overlay', () =>
      ctx.slots.register({ name: 'shell.overlay', id }, Overlay),
    )
    return
  }
  const Tab = ({ sessionId }: Partial<SessionProps>): ReactElement | null =>
    sessionId ? (
      <Root key={sessionId}>
        <Panel sessionId={sessionId} />
      </Root>
    ) : null
  ctx.inject(['sidebarRightTabs', 'sidebarRight'], (inner) => {
    const tabs: Sidebar['sidebarRightTabs'] = inner.reflect.get('sidebarRightTabs')
    inner.effect(() =>
      tabs.register({ id, kind: id, title, guide: [{ id, order: 50, title, description }] }),
    )
    const name = 'sidebar.right.pane.tab'
    inner.effect(() => ctx.slots.inject(name, () => ctx.slots.register({ name, key: id }, Tab)))
  })
}

export function useOpenPanel(): () => void {
  const { ctx, scope } = usePlugin()
  return () => {
    const sidebar: Sidebar['sidebarRight'] | undefined = ctx.reflect.get('sidebarRight')
    if (hasPanels(ctx)) sidebar?.openTab(scope)
    else drawer.value = true
  }
}
