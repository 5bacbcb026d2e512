// The tools and MCP servers that a user's prompt names.
import type { Capability } from '../catalogue/capability.ts'
import { ownSpellingsIn } from '../catalogue/spelling.ts'
import { LIMITS } from '../limits.ts'
import {
  isMarkedAsServer,
  isMarkedAsTool,
  isOrdinary,
  isRuledOut,
  type Stretch,
  stretchAt,
  withoutTraces,
} from './wording.ts'

export interface Mentions {
  tools: Capability[]
  servers: string[]
}

/** A word of the prompt, or a few, which may be a name. */
interface Candidate {
  key: string
  start: number
  end: number
}

interface Spellings {
  keys: string[]
  /** The first word of its name. */
  first: string
}

/** Every prompt of every session is read for the same tools. */
const spelled = new WeakMap<Capability, Spellings>()

/** Takes a path, a URL or a file's name whole, so that a name inside one does not count. */
const WORD = /\w+(?:(?:[-./]|:\/\/|(?<=\b(?:mcp|tool)):)\w+)*/gi
const CODE = /```.*?```|`[^`\n]*`/gs
/** Of a name that is written with spaces. */
const MOST_WORDS = 5
/** A shorter Chinese name is a single word. */
const SHORTEST_PHRASE = 4

function keyOf(name: string): string {
  return name.toLowerCase().replaceAll('-', '_')
}

/** `query_database`, of `queryDatabase`. */
function wordsOf(name: string): string {
  return keyOf(name.replace(/(?<=[a-z])[A-Z]/g, '_$&'))
}

function firstOf(key: string): string {
  return key.replace(/_.*/, '')
}

function spellingsOf(tool: Capability): Spellings {
  const known = spelled.get(tool)
  if (known) return known
  const { id, name, mcp } = tool
  const own = mcp ? [mcp.tool, `${mcp.server}/${mcp.tool}`, `${mcp.server}.${mcp.tool}`] : []
  const words = wordsOf(mcp?.tool ?? name)
  const spellings = { keys: [...[id, name, ...own].map(keyOf), words], first: firstOf(words) }
  spelled.set(tool, spellings)
  return spellings
}

/** Only those that one of the candidates spells. */
function toolsByKey(tools: Capability[], candidates: Candidate[]): Map<string, Set<Capability>> {
  const wanted = new Set(candidates.map(({ key }) => key))
  const byKey = new Map<string, Set<Capability>>()
  for (const tool of tools) {
    for (const key of spellingsOf(tool).keys) {
      if (wanted.has(key)) byKey.set(key, (byKey.get(key) ?? new Set<Capability>()).add(tool))
    }
  }
  return byKey
}

/** Each word, and each run of words outside backticks that begins with the first word of a name. */
function candidatesIn(prompt: string, firstWords: Set<string>): Candidate[] {
  const prose = prompt.replace(CODE, (code) => '`'.repeat(code.length))
  const words = Array.from(prompt.matchAll(WORD), ({ 0: text, index: start }) => ({
    key: keyOf(text),
    start,
    end: start + text.length,
  }))
  return words.flatMap((word, index) => {
    if (!firstWords.has(word.key)) return word
    const runs = [word]
    let run = word
    for (const { key, start, end } of words.slice(index + 1, index + MOST_WORDS)) {
      if (prose.slice(run.end, start) !== ' ') break
      run = { key: `${run.key}_${key}`, start: word.start, end }
      runs.push(run)
    }
    return runs
  })
}

function namesServer(stretch: Stretch): boolean {
  return (!isOrdinary(stretch.text) || isMarkedAsServer(stretch)) && !isRuledOut(stretch)
}

/** Written with spaces, even rare words are more often a command or a phrase. */
function namesTool(stretch: Stretch): boolean {
  const needsMarker = stretch.text.includes(' ') || isOrdinary(stretch.text)
  return (!needsMarker || isMarkedAsTool(stretch)) && !isRuledOut(stretch)
}

function respelledIn(prompt: string, tools: Capability[]): Capability[] {
  return ownSpellingsIn(prompt, tools)
    .filter(({ start, end }) => {
      const stretch = stretchAt(prompt, start, end)
      return !isRuledOut(stretch) && (end - start >= SHORTEST_PHRASE || isMarkedAsTool(stretch))
    })
    .map(({ capability }) => capability)
}

/** The middle of a long prompt is pasted material, and not the request. */
function endsOf(prompt: string): string {
  const { promptEnd } = LIMITS
  if (prompt.length <= 2 * promptEnd) return prompt
  return `${prompt.slice(0, promptEnd)}\n${prompt.slice(-promptEnd)}`
}

/** A name that is also ordinary English counts only where the prompt treats it as a name. */
export function mentionsIn(whole: string, tools: Capability[]): Mentions {
  const prompt = withoutTraces(endsOf(whole))
  const connected = new Set(tools.flatMap(({ mcp }) => mcp?.server ?? []))
  const serverByKey = new Map(Array.from(connected, (server) => [keyOf(server), server]))
  const firstWords = tools.map((tool) => spellingsOf(tool).first)
  const candidates = candidatesIn(
    prompt,
    new Set([...firstWords, ...serverByKey.keys().map(firstOf)]),
  )

  const servers = new Set<string>()
  for (const { key, start, end } of candidates) {
    const server = serverByKey.get(key.replace(/^mcp(:|__?)|_mcp$/, '')) ?? serverByKey.get(key)
    if (server && !servers.has(server) && namesServer(stretchAt(prompt, start, end)))
      servers.add(server)
  }

  const byKey = toolsByKey(tools, candidates)
  const named = candidates.flatMap(({ key, start, end }) => {
    const found = byKey.get(key)
    if (!found || !namesTool(stretchAt(prompt, start, end))) return []
    // Of several servers' tools with one name, the named server's is meant.
    const meant = [...found].filter(({ mcp }) => mcp && servers.has(mcp.server))
    return meant.length > 0 ? meant : [...found]
  })
  return { tools: [...new Set([...named, ...respelledIn(prompt, tools)])], servers: [...servers] }
}
