import { type Agent, askModel, currentModel } from '@dsh-quintet/kit/host'
import type { Compiler } from '../compile/ask.ts'
import type { Plugin } from './plugin.ts'

const TIMEOUT_MS = 90_000

/** Ink's model: the one in the settings, or else the session's own. */
export function compilerFor({ host, settings, spending }: Plugin, agent: Agent): Compiler {
  return {
    spending,
    async ask(request) {
      const signal = AbortSignal.any([host.unloading, AbortSignal.timeout(TIMEOUT_MS)])
      return askModel(host, settings.value.inkModel ?? currentModel(host, agent), {
        ...request,
        signal,
      })
    },
  }
}
