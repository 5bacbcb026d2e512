import { declarationSchema, type ToolDeclaration } from '../contract/between-plugins.ts'
import type { Agent } from './dsh.ts'
import { listen } from './events.ts'
import type { Host } from './host.ts'
import { findTool } from './toolbox.ts'

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** Each loaded plugin adds its declaration. An event needs no owner and no load order. */
    'quintet/tool-declarations'(declarations: unknown[], agent?: Agent): void
    'quintet/reveal-tools'(request: { version: number; agent: Agent; tools: string[] }): void
    /** Whoever hides tools from the agent adds their names. */
    'quintet/hidden-tools'(request: { version: number; agent: Agent; tools: string[] }): void
  }
}

export type DeclaredTools = Omit<ToolDeclaration, 'version' | 'plugin'>

export function declareTools(host: Host, toolsFor: (agent?: Agent) => DeclaredTools): () => void {
  return host.ctx.on('quintet/tool-declarations', (declarations, agent) => {
    declarations.push({ version: 1, plugin: host.id, ...toolsFor(agent) })
  })
}

/** What the loaded plugins declare right now. DSH's `tools/change` says when to ask again. */
export function toolDeclarations(host: Host, agent?: Agent): ToolDeclaration[] {
  const declarations: unknown[] = []
  host.ctx.emit('quintet/tool-declarations', declarations, agent)
  return declarations.flatMap((entry) => declarationSchema.safeParse(entry).data ?? [])
}

/** Gives the way to look up the tools that are declared visible to an agent, for asking at each step. */
export function followVisibleTools(host: Host): (agent: Agent) => string[] {
  let known = new WeakMap<Agent, string[]>()
  listen(host, 'tools/change', () => {
    known = new WeakMap()
  })
  return (agent) => {
    const names =
      known.get(agent) ?? toolDeclarations(host, agent).flatMap(({ visible }) => visible)
    known.set(agent, names)
    return names
  }
}

/** Has deferred tools shown to an agent from its next step on. Without Iris they already are. */
export function requestReveal(host: Host, agent: Agent, tools: string[]): void {
  if (tools[0]) host.ctx.emit('quintet/reveal-tools', { version: 1, agent, tools })
}

export function onRevealRequest(host: Host, reveal: (agent: Agent, tools: string[]) => void): void {
  listen(host, 'quintet/reveal-tools', ({ agent, tools }) => reveal(agent, tools))
}

/** Lets other plugins tell a tool that is only hidden from one that is denied. */
export function declareHidden(host: Host, hiddenFrom: (agent: Agent) => string[]): void {
  listen(host, 'quintet/hidden-tools', ({ agent, tools }) => tools.push(...hiddenFrom(agent)))
}

/** Those of `names` that an agent has, or could have revealed. */
export function permittedTools(host: Host, agent: Agent, names: string[]): string[] {
  const hidden: string[] = []
  host.ctx.emit('quintet/hidden-tools', { version: 1, agent, tools: hidden })
  return names.filter((name) => hidden.includes(name) || findTool(host, agent, name))
}
