import type { ComponentType, ReactElement } from 'react'
import { Observable } from '../observable.ts'
import { usePlugin } from './context.ts'
import { type ClientContext, hasPanels, type Mount } from './dsh.ts'
import { useObservable } from './hooks.ts'
import { ICONS, Icon, IconButton } from './Icon.tsx'

/** Whether rc.8's stand-in is open. Each plugin bundles its own copy of this. */
const overlay = new Observable(false)

/** For when the page leads to a session. On 0.2, opening the session does that. */
export function leavePage(): void {
  overlay.value = false
}

export function useOpenPage(): () => void {
  const { ctx, scope } = usePlugin()
  const layout: { selectPanel?(id: string): void } = ctx.reflect.get('layout')
  return () => {
    if (layout.selectPanel) layout.selectPanel(scope)
    else overlay.value = true
  }
}

function Overlay({ Page }: { Page: ComponentType }): ReactElement | null {
  const { t } = usePlugin()
  const isOpen = useObservable(overlay)
  return isOpen ? (
    <div className="q-overlay">
      <IconButton path={ICONS.close} label={t('kit.close')} onClick={leavePage} />
      <Page />
    </div>
  ) : null
}

/** Mounts a full page with its entry in the sidebar or, on rc.8, an overlay with a button. */
export function mountPage(
  ctx: ClientContext,
  { id, Root }: Mount,
  Page: ComponentType,
  { icon, label }: { icon: string; label(): string },
): void {
  const rooted = (render: () => ReactElement) => (): ReactElement => <Root>{render()}</Root>
  if (hasPanels(ctx)) {
    const entry = { name: 'sidebar.panellist', id, label } as const
    ctx.slots.inject('main', () =>
      ctx.slots.register(
        { name: 'main', key: id },
        rooted(() => <Page />),
      ),
    )
    ctx.slots.inject(entry.name, () =>
      ctx.slots.register(
        entry,
        rooted(() => <Icon path={icon} />),
      ),
    )
    return
  }
  const open = (): void => {
    overlay.value = true
  }
  const Opener = rooted(() => <IconButton path={icon} label={label()} onClick={open} />)
  const Shown = rooted(() => <Overlay Page={Page} />)
  ctx.slots.inject('sidebar.footer.action', () =>
    ctx.slots.register({ name: 'sidebar.footer.action', id }, Opener),
  )
  ctx.slots.inject('shell.overlay', () =>
    ctx.slots.register({ name: 'shell.overlay', id: `${id}-page` }, Shown),
  )
}
