import { Refusal } from '../errors.ts'
import {
  CODE_MODE,
  hasBatches,
  hasExecutors,
  hasRoots,
  laterTools,
  STEP_FIELDS,
  type ToolSchema,
} from './assumptions.ts'
import type { Agent } from './dsh.ts'
import { intercept } from './events.ts'
import type { Host } from './host.ts'

/** The tools of one agent, or with none those that every agent inherits. */
export function toolSchemas({ ctx }: Host, agent?: Agent): ToolSchema[] {
  return (laterTools(ctx).getAll?.(agent) ?? ctx.tools.schemas(agent))
    .filter(({ name }) => name !== CODE_MODE.tool)
    .map(({ name, description, parameters }) => ({ name, description, parameters }))
}

const hasSdk = new WeakMap<Agent, boolean>()

/** On 0.2.2 only the prompt tells of code mode. */
export function followCodeMode(host: Host): void {
  if (!hasExecutors(host.ctx)) return
  const isSdk = ({ name, text }: { name: string; text: string }): boolean =>
    name === CODE_MODE.section && text !== ''
  intercept(host, 'system-prompt/assemble', ({ sections }, { agent }, next) => {
    if (agent) hasSdk.set(agent, sections.some(isSdk))
    return next()
  })
}

export function isCodeMode(host: Host, agent: Agent): boolean {
  if (hasExecutors(host.ctx))
    return host.presetOf(agent) === CODE_MODE.preset || !!hasSdk.get(agent)
  return host.service('tools')?.get(CODE_MODE.tool, agent) !== undefined
}

/** `missing` is what would have made it possible. */
export function codeModeRefusal(host: Host, missing: string): Refusal {
  host.report('refused in code mode', `this DSH lacks ${missing}`)
  return new Refusal(
    'codeMode',
    'This DSH cannot do that from a session in code mode. Use a session in the standard mode.',
  )
}

/** 0.2.3 does not list the tools behind `run_code`. */
export function canListTools(host: Host, agent: Agent): boolean {
  return !(hasRoots(host.ctx) && isCodeMode(host, agent))
}

/** The agent's tool of that name, whether the model calls it directly or from a program. */
export function findTool(host: Host, agent: Agent, name: string): unknown {
  if (canListTools(host, agent)) return host.ctx.tools.get(name, agent)
  const tools = laterTools(host.ctx)
  if (!tools.registered) throw codeModeRefusal(host, 'tools.registered')
  return tools.registered(name, agent)
}

/** Whether any agent inherits a tool of this name, unless it is restricted. */
export function isSharedTool({ ctx }: Host, name: string): boolean {
  return ctx.tools.get(name) !== undefined
}

/** Then the agent's own tools are always sent, and a change during assembly waits a step. */
export function fixesToolsEarly({ ctx }: Host): boolean {
  return hasBatches(ctx)
}

/** Whether the model made this call itself, and not a program or a plugin. */
export function isModelCall({ ctx }: Host, call: { parent?: unknown }): boolean {
  return !call.parent && (!hasBatches(ctx) || STEP_FIELDS.some((field) => field in call))
}

/** Refuses any agent's call for which `objection` gives a reason. */
export function guardCalls(
  { ctx }: Host,
  objection: (agent: Agent, name: string, input: unknown) => string | undefined,
): void {
  const asked = new WeakSet<object>()
  const ask = (call: { agent?: Agent; name: string; arguments: unknown }): string | undefined => {
    asked.add(call)
    return call.agent && objection(call.agent, call.name, call.arguments)
  }
  ctx.tools.guard?.(ask)
  // So that it also holds on a DSH that has no guards, or does not ask them.
  ctx.on('tools/execute', async (call, next) => {
    const reason = asked.has(call) ? undefined : ask(call)
    if (reason) throw new Error(reason)
    return next()
  })
}
