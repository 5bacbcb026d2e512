import type { Agent } from './dsh.ts'
import type { Host } from './host.ts'

export interface ToolSchema {
  name: string
  description: string
  parameters: unknown
}

/** Code mode's only native tool, which DSH lets nobody restrict. */
const RUN_CODE = 'run_code'

/** Set while we change restrictions, each of which DSH announces as a change of tools. */
let isRestricting = false

function quietly<Result>(work: () => Result): Result {
  const was = isRestricting
  isRestricting = true
  try {
    return work()
  } finally {
    isRestricting = was
  }
}

/** Tells of every change to any agent's tools, apart from those of our own masks. */
export function onToolsChange(host: Host, listener: () => void): void {
  host.ctx.on('tools/change', () => {
    if (!isRestricting) void host.attempt('cannot follow a change of tools', listener)
  })
}

/** The tools of one agent, or with none those that every agent inherits. */
export function toolSchemas(host: Host, agent?: Agent): ToolSchema[] {
  return host.ctx.tools.schemas(agent).filter(({ name }) => name !== RUN_CODE)
}

export function isCodeMode(host: Host, agent: Agent): boolean {
  return host.ctx.tools.get(RUN_CODE, agent) !== undefined
}

/** Narrows the tools that an agent inherits. Restrictions intersect, so it can grant nothing. */
export class ToolMask {
  readonly #host: Host
  readonly #agent: Agent
  #allowed: string[] | undefined
  #release: (() => void) | undefined

  constructor(host: Host, agent: Agent) {
    this.#host = host
    this.#agent = agent
  }

  /** Also hides what is registered later. Says whether that changed anything. */
  allow(names: string[]): boolean {
    if (this.#allowed?.join() === names.join()) return false
    this.lift()
    this.#release = quietly(() => this.#agent.ctx.tools.restrict({ allow: names }))
    this.#allowed = names
    return true
  }

  lift(): void {
    quietly(() => this.#release?.())
    this.#release = undefined
    this.#allowed = undefined
  }

  /** What the agent has without the mask, which stays lifted until the next `allow`. */
  list(): { inherited: ToolSchema[]; own: ToolSchema[] } {
    this.allow([])
    const own = toolSchemas(this.#host, this.#agent)
    this.lift()
    const names = new Set(own.map(({ name }) => name))
    const inherited = toolSchemas(this.#host, this.#agent).filter(({ name }) => !names.has(name))
    return { inherited, own }
  }

  /**
   * Whether someone else's restriction keeps a tool of this name from the agent. DSH exports no
   * way to ask, so a placeholder stands in for a tool that is not registered. Lifts the mask.
   */
  isDenied(name: string): boolean {
    const { tools } = this.#host.ctx
    const placeholder = {
      name,
      description: '',
      parameters: {},
      output: { schema: {}, render: () => [] },
      execute: async () => null,
    }
    return quietly(() => {
      this.lift()
      const remove = tools.get(name) ? undefined : tools.register(placeholder)
      const isDenied = !tools.get(name, this.#agent)
      remove?.()
      return isDenied
    })
  }
}
