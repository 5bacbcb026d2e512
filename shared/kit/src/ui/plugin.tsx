import { type ComponentType, type ReactElement, useMemo, useSyncExternalStore } from 'react'
import type { Language } from '../contract/calls.ts'
import { messageOf } from '../errors.ts'
import { Boundary } from './Boundary.tsx'
import { mountToolCard, mountTurnEnd, type ToolCardProps, type TurnProps } from './chat.tsx'
import { Client } from './client.ts'
import { PluginContext } from './context.ts'
import type { ClientContext } from './dsh.ts'
import kitStyles from './kit.css'
import { kitTexts } from './locales.ts'
import { mountPage } from './page.tsx'
import { mountPanel } from './panel.tsx'
import type { SessionProps } from './sessions.ts'

/** What a browser half's `inject` must list. A service that one version lacks blanks the page. */
export const CLIENT_SERVICES = ['slots', 'locale', 'connection', 'sessions', 'layout']

/** Where a plugin's components can go. */
export interface Places {
  /** Above the composer. */
  dock(Dock: ComponentType<SessionProps>, order: number): void
  /** In the composer's toolbar, which has room for an icon. */
  toolbar(Control: ComponentType<SessionProps>, order: number): void
  /** A tab beside the chat, under the plugin's title. */
  view(View: ComponentType<SessionProps>, order: number): void
  /** A full page, opened from the sidebar. `icon` is a path on a 16 × 16 grid. */
  page(Page: ComponentType, icon: string): void
  /** Beside the session, under the texts `panel.title` and `panel.about`. */
  panel(Panel: ComponentType<SessionProps>): void
  /** In the chat, in place of DSH's row for a call of this tool. */
  toolCard(tool: string, Card: ComponentType<ToolCardProps>): void
  /** Under each finished turn. rc.8 has no such place, and leaves tool cards in view instead. */
  turnEnd(Line: ComponentType<TurnProps>): void
  /** In Settings and, on 0.2, on the plugin's own page. */
  settings(Page: ComponentType, order: number): void
}

export interface ClientSpec {
  id: string
  packageName: string
  /** Applies inside this plugin's components only. */
  styles: string
  /** `title` names the plugin. `error.<code>` translates a refusal. */
  texts: Record<Language, { title: string }>
  mount(places: Places): void
}

function placesFor(ctx: ClientContext, { id, packageName, styles, texts }: ClientSpec): Places {
  const scope = `quintet-${id}` as const
  ctx.effect(() =>
    ctx.locale.register(scope, {
      en: { ...kitTexts.en, ...texts.en },
      zh: { ...kitTexts.zh, ...texts.zh },
    }),
  )
  ctx.effect(() => {
    // Nested under the scope, so that plugins built from different kits cannot restyle each other.
    const style = document.createElement('style')
    style.textContent = `.${scope} {${kitStyles}${styles}}`
    document.head.append(style)
    return () => style.remove()
  })
  const client = new Client(ctx, id)
  const t = ctx.locale.bind(scope)
  const onLocale = (listener: () => void): (() => void) => ctx.locale.subscribe(listener)
  const crashed = (error: unknown): ReactElement => (
    <p className="q-error" role="alert">
      {t('kit.crashed', { title: t('title'), cause: messageOf(error) })}
    </p>
  )

  function Root({ children }: { children: ReactElement }): ReactElement {
    const language = useSyncExternalStore(onLocale, () => ctx.locale.getSnapshot().active)
    const plugin = useMemo(() => ({ ctx, client, scope, language, t }), [language])
    return (
      <PluginContext.Provider value={plugin}>
        <div className={`${scope} q-root`}>
          <Boundary fallback={crashed}>{children}</Boundary>
        </div>
      </PluginContext.Provider>
    )
  }

  const label = (): string => t('title')
  const inSession =
    (name: `conversation.${'input.dock' | 'input.right' | 'view'}`): Places['dock'] =>
    (View, order) => {
      // Keyed, so that nothing typed or chosen in one session shows up in the next.
      const Entry = ({ sessionId }: SessionProps): ReactElement => (
        <Root key={sessionId}>
          <View sessionId={sessionId} />
        </Root>
      )
      ctx.slots.inject(name, () => ctx.slots.register({ name, id, order, label }, Entry))
    }

  return {
    dock: inSession('conversation.input.dock'),
    toolbar: inSession('conversation.input.right'),
    view: inSession('conversation.view'),
    page: (Page, icon) => mountPage(ctx, { id: scope, Root }, Page, { icon, label }),
    panel: (Panel) =>
      mountPanel(ctx, { id: scope, Root }, Panel, {
        title: () => t('panel.title'),
        description: () => t('panel.about'),
      }),
    toolCard: (tool, Card) => mountToolCard(ctx, { id: scope, Root }, tool, Card),
    turnEnd: (Line) => mountTurnEnd(ctx, { id: scope, Root }, Line),
    settings(Page, order) {
      const Entry = (): ReactElement => (
        <Root>
          <Page />
        </Root>
      )
      ctx.slots.inject('settings.section', () =>
        ctx.slots.register({ name: 'settings.section', id, order, label }, Entry),
      )
      ctx.slots.inject('plugins.bundle.config', () =>
        ctx.slots.register({ name: 'plugins.bundle.config', key: packageName }, Entry),
      )
    },
  }
}

/** Makes a browser half's `apply`. It never throws, since that would take down DSH's whole page. */
export function defineClient(spec: ClientSpec): (ctx: ClientContext) => void {
  return (ctx) => {
    try {
      spec.mount(placesFor(ctx, spec))
    } catch (error) {
      console.error(`[${spec.id}] did not load:`, error)
    }
  }
}
