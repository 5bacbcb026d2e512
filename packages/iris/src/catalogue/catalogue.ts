import type { Offer } from '../providers/spec.ts'
import { type Capability, toolCapability, toolsByServer } from './capability.ts'
import { type CatalogueLanguage, languageOf } from './language.ts'

export interface Schema {
  name: string
  description: string
  parameters: unknown
}

export interface Tool {
  capability: Capability
  /** What its schema adds to a request. */
  bytes: number
  /** Registered on the agent itself, where DSH's restrictions do not reach. */
  isOwn: boolean
}

export function bytesOf(value: unknown): number {
  return Buffer.byteLength(typeof value === 'string' ? value : JSON.stringify(value))
}

/** What one agent is permitted to use, by tool name. */
export class Catalogue {
  readonly tools = new Map<string, Tool>()
  /** What providers would add. A registered tool of the same name takes an offer's place. */
  readonly offers = new Map<string, Offer>()
  readonly capabilities: Set<Capability>
  readonly servers: Map<string, string[]>
  readonly language: CatalogueLanguage

  constructor(
    schemas: { inherited: Schema[]; own: Schema[] },
    offers: Offer[],
    intern: (capability: Capability) => Capability,
  ) {
    for (const offer of offers) {
      this.offers.set(offer.capability.name, { ...offer, capability: intern(offer.capability) })
    }
    const add = (schema: Schema, isOwn: boolean): void => {
      const keywords = this.offers.get(schema.name)?.capability.keywords
      const capability = intern({ ...toolCapability(schema), keywords })
      this.offers.delete(schema.name)
      this.tools.set(schema.name, { capability, bytes: bytesOf(schema), isOwn })
    }
    for (const schema of schemas.inherited) add(schema, false)
    for (const schema of schemas.own) add(schema, true)
    const entries = [...this.tools.values(), ...this.offers.values()]
    this.capabilities = new Set(entries.map(({ capability }) => capability))
    this.servers = toolsByServer([...this.capabilities])
    this.language = languageOf([...this.capabilities])
  }

  startingWith(prefix: string): string[] {
    return [...this.tools.keys()].filter((name) => name.startsWith(prefix))
  }
}
