// DSH publishes types for 0.1.0-rc.8 only. These imports add its services and slots.
import type {} from '@deepseek-ai/dsh-client-locale/client'
import type {} from '@deepseek-ai/dsh-client-ui-conversation/client'
import type {} from '@deepseek-ai/dsh-client-ui-layout/client'
import type {} from '@deepseek-ai/dsh-client-ui-settings/client'

export type { ClientContext } from '@deepseek-ai/dsh-client-runtime/client'

declare module '@deepseek-ai/dsh-client-ui-slots' {
  interface SlotMap {
    /** 0.2 only: the settings on a plugin's own page, keyed by package name. */
    'plugins.bundle.config': { kind: 'keyed'; scope: 'root' }
    /** 0.2 only: a tab of the right sidebar. */
    'sidebar.right.pane.tab': { kind: 'keyed'; scope: 'session' }
  }
  interface LocaleNamespaceMap {
    [namespace: `quintet-${string}`]: string
  }
}
