import type { Plugin } from '@deepseek-ai/cordis'
import { withTimeout } from '../timeout.ts'
import type { Agent, Context } from './dsh.ts'

type Apply = (ctx: Context, config: unknown) => unknown

/** Cordis unloads a plugin only once its `apply` has settled, so that is where the limit goes. */
function timeLimited(module: unknown, timeoutMs: number): Plugin {
  const plugin = Object(module).default ?? module
  const apply: Apply | undefined = typeof plugin === 'function' ? plugin : plugin.apply
  if (typeof apply !== 'function') throw new Error('it is no Cordis plugin: it exports no apply')
  if (String(apply).startsWith('class')) return plugin
  const { name, inject, Config } = plugin
  const limited: Apply = async (ctx, config) =>
    withTimeout(timeoutMs, 'apply', apply.call(plugin, ctx, config))
  return { name, inject, Config, apply: limited }
}

/** Applies an imported Cordis plugin to one agent. If that fails, nothing of it remains. */
export async function mountPlugin(
  agent: Agent,
  module: unknown,
  { config, timeoutMs }: { config: unknown; timeoutMs: number },
): Promise<() => Promise<void>> {
  const fiber = agent.ctx.plugin(timeLimited(module, timeoutMs), config ?? {})
  const unmount = async (): Promise<void> => withTimeout(timeoutMs, 'unloading', fiber.dispose())
  try {
    await withTimeout(2 * timeoutMs, 'apply', fiber)
    return unmount
  } catch (error) {
    await unmount()
    throw error
  }
}
