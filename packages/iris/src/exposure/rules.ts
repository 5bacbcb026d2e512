import type { ToolDeclaration } from '@dsh-quintet/kit/contract'
import type { Capability } from '../catalogue/capability.ts'
import type { Catalogue, Tool } from '../catalogue/catalogue.ts'
import { type Overrule, type Rule, rulesBy } from './patterns.ts'
import type { Terms } from './record.ts'
import * as stock from './stock.ts'

export interface Section {
  name: string
  text: string
}

/** Tools with the prompt sections that go with them. */
export type Unit = ToolDeclaration['deferred'][number]

export interface Circumstances {
  catalogue: Catalogue
  terms: Terms
  /** In code mode the model calls tools from a program, through an SDK in the system prompt. */
  isCode: boolean
  /** From DSH 0.2.2, a tool on the agent itself is always sent. */
  sendsOwn: boolean
  isSubagent: boolean
  declarations: ToolDeclaration[]
  /** What each mounted provider registered. */
  mounted: Unit[]
}

/** Only these can be told from ordinary words in a prompt. */
const SNAKE_CASE = /\b[a-z][a-z0-9]*(?:_+[a-z0-9]+)+\b/g

/** Which of one agent's tools are shown from the start, and what belongs with each. */
export class Rules {
  readonly #given: Circumstances
  readonly #declared: Unit[]
  /** The MCP servers whose tools DSH itself loads on demand. */
  readonly #onDemand: Set<string | undefined>
  /** Worked out when first needed, since most listings never ask. */
  #userRules: Map<Capability, Rule> | undefined

  constructor(given: Circumstances) {
    this.#given = given
    this.#declared = given.declarations.flatMap(({ deferred }) => deferred)
    const loaders = [...given.catalogue.tools].filter(([name]) => stock.LOADER.test(name))
    this.#onDemand = new Set(loaders.map(([, { capability }]) => capability.mcp?.server))
  }

  #overrule(capability: Capability): Overrule {
    const { terms, catalogue } = this.#given
    this.#userRules ??= rulesBy(terms, [...catalogue.capabilities])
    return this.#userRules.get(capability)?.verdict
  }

  /**
   * A tool on the agent itself can only be left out of a native request. Most were put there for
   * this agent to use, so that is done only to those that we know.
   */
  canHide({ capability: { name, mcp }, isOwn }: Tool): boolean {
    if (stock.LOADER.test(name) || stock.CONDITIONAL.test(name)) return false
    if (mcp && this.#onDemand.has(mcp.server)) return false
    if (!isOwn) return true
    if (this.#given.sendsOwn) return false
    const isProvided = this.#given.mounted.some(({ tools }) => tools.includes(name))
    return !this.#given.isCode && (isProvided || !!mcp || stock.DELEGATION.includes(name))
  }

  isHiddenByUser({ capability }: Tool): boolean {
    return this.#overrule(capability) === 'hidden'
  }

  /** The tools that must be visible under a system prompt of these sections. */
  core(sections: Section[]): string[] {
    const { catalogue, terms, isSubagent, declarations } = this.#given
    const isPlanning = sections.some(({ name, text }) => name === 'plan:policy' && text)
    const needed = [...(isPlanning ? stock.PLAN : []), ...(isSubagent ? stock.CHILD : [])]
    const usual = new Set([
      ...stock.EVERYDAY,
      ...declarations.flatMap(({ visible }) => visible),
      ...sections
        .filter(({ name }) => name !== 'tools:sdk' && !this.ownersOf(name))
        .flatMap(({ text }) => text.match(SNAKE_CASE) ?? []),
    ])
    const isCore = (name: string, tool: Tool): boolean => {
      if (needed.includes(name) || !this.canHide(tool)) return true
      if (this.isHiddenByUser(tool)) return false
      return usual.has(name) || (terms.policy === 'adaptive-creator' && stock.CREATION.test(name))
    }
    const core = [...catalogue.tools].flatMap(([name, tool]) => {
      if (this.#overrule(tool.capability) === 'pinned') return this.#wantedGroupOf(name)
      return isCore(name, tool) ? name : []
    })
    return [...new Set(core)]
  }

  /** The tool, and those that are revealed with it. */
  groupOf(name: string): string[] {
    const groups = [...stock.GROUPS, ...this.#declared.map(({ tools }) => tools)]
    const others = [
      ...(groups.find((group) => group.includes(name)) ?? []),
      ...(stock.COMPANIONS.get(name) ?? []),
    ]
    return [...new Set([name, ...others])].filter((tool) => this.#given.catalogue.tools.has(tool))
  }

  #wantedGroupOf(name: string): string[] {
    const { tools } = this.#given.catalogue
    return this.groupOf(name).filter((member) => {
      const tool = tools.get(member)
      return tool && !this.isHiddenByUser(tool)
    })
  }

  /** The tools that a section is guidance for. None, if it is a general part of the prompt. */
  ownersOf(section: string): string[] | undefined {
    const { catalogue, mounted } = this.#given
    const unit = [...this.#declared, ...mounted].find(({ sections }) => sections.includes(section))
    const known = unit?.tools ?? stock.SECTION_TOOLS.get(section)
    if (known) return known
    const [, kind, name = ''] = /^(tool|mcp):(.+)$/.exec(section) ?? []
    // By prefix, since a server's own name may hold the `__` that ends it.
    if (kind === 'mcp') return catalogue.startingWith(`mcp__${name}__`)
    return catalogue.tools.has(name) ? [name] : undefined
  }
}
