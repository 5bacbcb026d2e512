import { LIMITS } from '../limits.ts'
import type { Capability } from './capability.ts'

export const FIELD_WEIGHTS = { name: 3, description: 1, parameterNames: 0.5, parameterTexts: 0.5 }
export type Texts = Record<keyof typeof FIELD_WEIGHTS, string>

const NESTED_SCHEMAS = ['items', 'anyOf', 'oneOf', 'allOf']

function collect(schema: unknown, depth: number, names: string[], texts: string[]): void {
  if (!(schema instanceof Object) || depth > LIMITS.schemaDepth) return
  const { description, enum: choices, properties } = schema as Record<string, unknown>
  if (typeof description === 'string') texts.push(description)
  if (Array.isArray(choices)) texts.push(choices.join(' '))
  for (const [name, property] of Object.entries(properties ?? {})) {
    names.push(name)
    collect(property, depth + 1, names, texts)
  }
  for (const nested of NESTED_SCHEMAS.flatMap((key) => Reflect.get(schema, key))) {
    collect(nested, depth + 1, names, texts)
  }
}

/** What a capability is found by. */
export function textsOf({ name, mcp, description, keywords = '', parameters }: Capability): Texts {
  const names: string[] = []
  const texts: string[] = []
  collect(parameters, 0, names, texts)
  const bounded = (text: string): string => text.slice(0, LIMITS.indexedText)
  return {
    name: mcp ? `${mcp.server} ${mcp.tool}` : name,
    description: bounded(`${keywords} ${description}`),
    parameterNames: bounded(names.join(' ')),
    parameterTexts: bounded(texts.join(' ')),
  }
}
