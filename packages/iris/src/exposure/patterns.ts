import { type Accepts, type Capability, toolNameOf } from '../catalogue/capability.ts'
import { isOwnSpelling, isRespelled, withoutDigest } from '../catalogue/spelling.ts'

export type Overrule = 'pinned' | 'hidden' | undefined
export type Patterns = Record<'pinned' | 'hidden', string[]>

export interface Rule {
  verdict: keyof Patterns
  pattern: string
}

const SERVER = /^mcp:[^/]+$/i
/** `github/fork`, which leaves out the `mcp:`. */
const BARE_ID = /^(?!mcp__)[\w-]+\//
/** What DSH turns into `_`, of ASCII. Any other character would match all of its kind. */
const RESPELLED_MARK = /[ -)+-,./:-@[-^`{-~]/g

function regExpOf(pattern: string): RegExp {
  const [first, ...rest] = pattern.split('*').map((part) => part.replace(/[^\w]/g, '\\$&'))
  const last = rest.pop()
  // Each inner part takes its first match for good, since backtracking over many stars never ends.
  const inner = rest.map((part, index) => `(?=(.*?${part}))(?:\\${index + 1})`).join('')
  return new RegExp(`^${first}${inner}${last === undefined ? '' : `.*${last}`}$`, 'is')
}

/** Whether it can stand for several tools: it has a `*`, or is `mcp:<server>`. */
export function isPattern(text: string): boolean {
  return text.includes('*') || SERVER.test(text)
}

function byFullName(pattern: string): Accepts {
  const spellings = [...new Set([pattern, toolNameOf(pattern)])].map(regExpOf)
  return ({ id, name }) => spellings.some((spelling) => spelling.test(name) || spelling.test(id))
}

/** `mcp:<server>`, `<server>/<tool>`, and a tool as its server spells it, which the cards show. */
function byServersName(pattern: string): Accepts {
  const id = SERVER.test(pattern) ? `${pattern}/*` : pattern.replace(BARE_ID, 'mcp:$&')
  const asName = toolNameOf(id.replace(/^(mcp|tool):/i, (kind) => kind.toLowerCase()))
  const isNamed = byFullName(asName)
  const own = regExpOf(pattern)
  const respelled = regExpOf(asName.replace(RESPELLED_MARK, '_'))
  return (capability) => {
    const { name, mcp } = capability
    if (isNamed(capability) || (mcp && own.test(mcp.tool))) return true
    if (!mcp || !isRespelled(capability)) return false
    if (!isPattern(pattern)) return isOwnSpelling(capability, pattern)
    return [name, mcp.tool].some((text) => respelled.test(withoutDigest(text)))
  }
}

function byServer(name: string): Accepts {
  return ({ mcp }) => mcp?.server.toLowerCase() === name.toLowerCase()
}

/** The ways to read a name, an id or a server, with `*` for any text. The strictest is first. */
function readingsOf(text: string): Accepts[] {
  return [byFullName(text), byServersName(text), byServer(text)]
}

/** What the text matches in any reading. */
export function matchesOf(text: string, tools: Capability[]): Capability[] {
  const readings = readingsOf(text)
  return tools.filter((tool) => readings.some((matches) => matches(tool)))
}

/**
 * What an entry of the settings matches, in the first reading that matches anything. So `web_*`
 * stays with DSH's own tools when a server that has a `web_search` connects.
 */
export function matchesOfEntry(entry: string, tools: Capability[]): Capability[] {
  const reading = readingsOf(entry).find((matches) => tools.some(matches))
  return reading ? tools.filter(reading) : []
}

/** Whether the entry was written for one tool, and not for a server or a kind of tools. */
export function isForOneTool(entry: string, tools: Capability[]): boolean {
  if (isPattern(entry)) return false
  const matches = matchesOfEntry(entry, tools)
  return matches.length === 1 && !matches.some(byServer(entry))
}

/** The pattern that decides for each tool that has one: the longest, and in a tie the one that pins. */
export function rulesBy(patterns: Patterns, tools: Capability[]): Map<Capability, Rule> {
  const rules = (['hidden', 'pinned'] as const)
    .flatMap((verdict) => patterns[verdict].map((pattern) => ({ verdict, pattern })))
    .sort((a, b) => a.pattern.length - b.pattern.length)
  return new Map(
    rules.flatMap((rule) =>
      matchesOfEntry(rule.pattern, tools).map((tool) => [tool, rule] as const),
    ),
  )
}
