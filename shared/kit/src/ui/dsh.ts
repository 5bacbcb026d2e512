// DSH publishes types for 0.1.0-rc.8 only. These imports add its services and slots.
import type {} from '@deepseek-ai/dsh-client-locale/client'
import type { ClientContext, ToolCallBlock } from '@deepseek-ai/dsh-client-runtime/client'
import type {} from '@deepseek-ai/dsh-client-ui-conversation/client'
import type {} from '@deepseek-ai/dsh-client-ui-layout/client'
import type {} from '@deepseek-ai/dsh-client-ui-settings/client'
import type {} from '@deepseek-ai/dsh-client-ui-sidebar/client'
import type { ComponentType, ReactElement } from 'react'

export type { ClientContext }

/** A plugin's name among DSH's slots, and what wraps each of its components. */
export interface Mount {
  id: string
  Root: ComponentType<{ children: ReactElement }>
}

/** 0.2 has full pages and a right sidebar for plugins. */
export const hasPanels = (ctx: ClientContext): boolean => 'selectPanel' in ctx.layout

declare module '@deepseek-ai/dsh-client-ui-slots' {
  interface SlotMap {
    /** 0.2 only: the settings on a plugin's own page, keyed by package name. */
    'plugins.bundle.config': { kind: 'keyed'; scope: 'root' }
    /** 0.2 only: a tab of the right sidebar. */
    'sidebar.right.pane.tab': { kind: 'keyed'; scope: 'session' }
    /** 0.2 only: a full page, and its entry in the sidebar. */
    main: { kind: 'keyed'; scope: 'root' }
    'sidebar.panellist': { kind: 'list'; scope: 'root' }
    'tool.call.toolview': { kind: 'keyed'; scope: 'session'; owner: { block: ToolCallBlock } }
  }
  interface LocaleNamespaceMap {
    [namespace: `quintet-${string}`]: string
  }
}
