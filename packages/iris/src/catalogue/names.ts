/** Finds capabilities by their names, and by their server's. */
import { tokenize } from '@dsh-quintet/kit/search'
import { distance } from 'fastest-levenshtein'
import type { Accepts, Capability } from './capability.ts'
import { labelOf } from './labels.ts'
import { isOwnSpelling, isRespelled, ownSpellingsIn, withoutDigest } from './spelling.ts'

/** A word of a query, with the punctuation that an id may have inside it. */
const WORD = /[a-z0-9](?:[\w.:\/\-]*[a-z0-9])?|[\p{L}--[a-zA-Z]]+/giv
/** `read` may be an ordinary word, but `read_file` and `readFile` are names. */
const LIKE_A_NAME = /_|\w[.:/-]\w|[a-z][A-Z]/
/** What stands around a server's name in `mcp:github/*` or "list all tools of the GitHub server". */
const AROUND_A_SERVER = /\b(mcp|server|tools?|all|the|of|from|s|(list|show)(?=.* tools\b))\b/g

type Place = [map: Map<string, Set<Capability>>, key: string]

export interface Named {
  capabilities: Capability[]
  /** The query is nothing but names, of tools or of one server. */
  isListing: boolean
}

/** `Get-Tickets`, `get_tickets` and `get tickets` are one name. */
function normalised(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()
}

function namesOf({ id, name, mcp }: Capability): string[] {
  const names = [id, name, ...(mcp ? [mcp.tool, `${mcp.server}/${mcp.tool}`] : [])]
  // Nothing is left of a Chinese name but its digest.
  const isLegible = normalised(withoutDigest(mcp?.tool ?? name)) !== ''
  const spellings = isLegible ? [...names, ...names.map(withoutDigest)] : names
  return [...new Set(spellings.map(normalised))].filter(Boolean)
}

const closeness = ({ id, name, mcp }: Capability, text: string): number =>
  [mcp?.tool, name, id].lastIndexOf(text)

function serverKey(text: string): string {
  const name = normalised(text)
  return (name.replace(AROUND_A_SERVER, '').trim() || name.replace(/^mcp /, '')).replaceAll(' ', '')
}

/** One tool for each name, and then their namesakes. The server that the query is about goes first. */
function inTurn(groups: Capability[][], query: string): Capability[] {
  const words = ` ${normalised(query)} `
  const byServer = Map.groupBy(groups.flat(), ({ mcp }) => mcp?.server)
  const weight = ({ mcp }: Capability): number =>
    mcp && words.includes(` ${normalised(mcp.server)} `)
      ? groups.length + 1
      : (byServer.get(mcp?.server)?.length ?? 0)
  const sorted = groups.map((group) => group.toSorted((a, b) => weight(b) - weight(a)))
  return [...new Set([...sorted.flatMap((group) => group.slice(0, 1)), ...sorted.flat()])]
}

/** The servers' ids, the one most like this name first. */
export function serversLike(name: string, servers: Iterable<string>): string[] {
  const edits = (server: string): number => distance(normalised(name), normalised(server))
  return [...servers].sort((a, b) => edits(a) - edits(b)).map((server) => `mcp:${server}`)
}

/** Those with a name that holds what was typed so far, such as `git_d` or `files.r`. */
export function withNamePart(typed: string, capabilities: Capability[]): Capability[] {
  if (!LIKE_A_NAME.test(typed)) return []
  const part = typed.toLowerCase()
  return capabilities.filter((capability) =>
    [capability.id, capability.name, labelOf(capability)].some((text) =>
      text.toLowerCase().includes(part),
    ),
  )
}

export class NameIndex {
  readonly #byName = new Map<string, Set<Capability>>()
  readonly #byServer = new Map<string, Set<Capability>>()
  readonly #respelled = new Set<Capability>()

  add(capability: Capability): void {
    if (isRespelled(capability)) this.#respelled.add(capability)
    for (const [map, key] of this.#placesOf(capability)) {
      map.set(key, (map.get(key) ?? new Set<Capability>()).add(capability))
    }
  }

  delete(capability: Capability): void {
    this.#respelled.delete(capability)
    for (const [map, key] of this.#placesOf(capability)) {
      const others = map.get(key)
      if (others?.delete(capability) && others.size === 0) map.delete(key)
    }
  }

  /** Those that have exactly this name, or else those that have it in any spelling. */
  meantBy(text: string, accepts: Accepts): Capability[] {
    const named = this.#named(text, accepts)
    const exact = named.filter((tool) => closeness(tool, text) >= 0 || isOwnSpelling(tool, text))
    return exact.length > 0 ? exact : named
  }

  /** Those that have this name in any spelling, the closest first. */
  #named(text: string, accepts: Accepts): Capability[] {
    const named = this.#lookUp(text, accepts)
    const spelled = [...this.#respelled].filter(
      (tool) => accepts(tool) && isOwnSpelling(tool, text),
    )
    if (spelled.length === 0) return named
    return [...spelled, ...named.filter((tool) => closeness(tool, text) >= 0)]
  }

  /** What a query names: as a whole, or anywhere in it. */
  namedIn(query: string, accepts: Accepts): Named {
    const whole = this.#named(query, accepts)
    const served = this.#toolsOfServer(query, accepts)
    if (served.length > 0)
      return { capabilities: [...new Set([...whole, ...served])], isListing: true }
    if (whole.length === 0) return this.#mentionedIn(query, accepts)
    const isListing = LIKE_A_NAME.test(query) || whole.some((tool) => isOwnSpelling(tool, query))
    return { capabilities: whole, isListing }
  }

  /** Those whose name is within a few typos of the text, the closest first. */
  misspelled(text: string, accepts: Accepts): Capability[] {
    const wanted = normalised(text)
    return [...this.#byName]
      .map(([name, named]) => ({ named, edits: distance(wanted, name) }))
      .filter(({ edits }) => edits <= wanted.length / 4)
      .sort((a, b) => a.edits - b.edits)
      .flatMap(({ named }) => [...named].filter(accepts))
  }

  #lookUp(text: string, accepts: Accepts): Capability[] {
    const named = [...(this.#byName.get(normalised(text)) ?? [])].filter(accepts)
    return named.sort((a, b) => closeness(b, text) - closeness(a, text))
  }

  #toolsOfServer(query: string, accepts: Accepts): Capability[] {
    const tools = [...(this.#byServer.get(serverKey(query)) ?? [])].filter(accepts)
    // `github` and `github-mcp` have one key.
    const exact = tools.filter(({ mcp }) => mcp?.server === query.replace(/^mcp:|\/\*?$/g, ''))
    return (exact.length > 0 ? exact : tools).sort((a, b) => a.name.localeCompare(b.name, 'en'))
  }

  #mentionedIn(query: string, accepts: Accepts): Named {
    const spelled = ownSpellingsIn(query, [...this.#respelled].filter(accepts))
    const words = [...query.matchAll(WORD)]
      .filter(({ 0: word }) => tokenize(word).length > 0)
      .filter(
        ({ 0: word, index }) =>
          !spelled.some(({ start, end }) => start <= index && index + word.length <= end),
      )
      .map(({ 0: word, index: start }) => ({ word, start, named: this.#lookUp(word, accepts) }))
    const isAllNames = words.every(({ named }) => named.length > 0)
    const names = words.filter(({ word, named }) => named.length > 0 && LIKE_A_NAME.test(word))
    const groups = [
      ...(isAllNames ? words : names),
      ...spelled.map(({ capability, start }) => ({ start, named: [capability] })),
    ].sort((a, b) => a.start - b.start)
    return {
      capabilities: inTurn(
        groups.map(({ named }) => named),
        query,
      ),
      isListing: isAllNames && names.length + spelled.length > 0,
    }
  }

  #placesOf(capability: Capability): Place[] {
    const places = namesOf(capability).map((name): Place => [this.#byName, name])
    return capability.mcp ? [...places, [this.#byServer, serverKey(capability.mcp.server)]] : places
  }
}
