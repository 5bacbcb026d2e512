/**
 * An MCP tool's name as its server spells it. DSH respells a name that is too long or has other
 * characters than these, and keeps only a hash of it. So a spelling can be checked, but not recovered.
 */
import { hash } from 'node:crypto'
import { LIMITS } from '../limits.ts'
import type { Capability } from './capability.ts'

const NOT_ALLOWED = /[^A-Za-z0-9_-]/g
const DSH_NAME_LENGTH = 64
/** Where to stop looking for the end of a name that DSH cut short: the longest that MCP advises. */
const OWN_NAME_LENGTH = 128
const RESPELLED = /^(.*)_([0-9a-f]{12})$/

/** Where a text names a capability. */
export interface Mention {
  capability: Capability
  start: number
  end: number
}

export function digestOf(server: string, own: string): string {
  return hash('sha256', `${server}\0${own}`).slice(0, 12)
}

/** `files_read`, of `files_read_8da9766686a6`. Any other name stays as it is. */
export function withoutDigest(name: string): string {
  return name.replace(RESPELLED, '$1')
}

export function isRespelled({ mcp }: Capability): boolean {
  return !!mcp && RESPELLED.test(mcp.tool)
}

/** Whether DSH may have cut the end off a respelled name. */
export function isCut({ name }: Capability): boolean {
  return name.length === DSH_NAME_LENGTH
}

/** Whether the text is a respelled tool's own name: alone, or after `mcp:<server>/` or the like. */
export function isOwnSpelling({ mcp }: Capability, text: string): boolean {
  const digest = mcp && RESPELLED.exec(mcp.tool)?.[2]
  if (!mcp || !digest) return false
  const { server } = mcp
  return ['', `mcp:${server}/`, `${server}/`, `mcp__${server}__`].some(
    (prefix) => text.startsWith(prefix) && digestOf(server, text.slice(prefix.length)) === digest,
  )
}

/** From both ends of the text inward, since a request stands before or after what is pasted. */
function* startsOf(plain: string, kept: string): Generator<number> {
  let [first, last] = [plain.indexOf(kept), plain.lastIndexOf(kept)]
  while (first >= 0 && first <= last) {
    yield first
    if (first < last) yield last
    first = plain.indexOf(kept, first + 1)
    last = plain.lastIndexOf(kept, last - 1)
  }
}

/** The stretches of a respelled text that read as `kept`, a name's part before the digest. */
function* stretchesLike(plain: string, kept: string, goesOn: boolean): Generator<[number, number]> {
  for (const start of startsOf(plain, kept)) {
    const last = Math.min(plain.length, start + (goesOn ? OWN_NAME_LENGTH : kept.length))
    for (let end = start + kept.length; end <= last; end += 1) yield [start, end]
  }
}

/** In order, without a name that is only a part of a longer one. */
function outermost(mentions: Mention[]): Mention[] {
  const kept: Mention[] = []
  for (const mention of mentions.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    const { start = 0, end = 0 } = kept.at(-1) ?? {}
    if (mention.end > end || (mention.end === end && mention.start === start)) kept.push(mention)
  }
  return kept
}

/**
 * The respelled tools whose own names stand in a text, even one without spaces. Any stretch of
 * Chinese may be a Chinese name, so no more than `mostHashes` are tried.
 */
export function ownSpellingsIn(
  text: string,
  capabilities: Iterable<Capability>,
  mostHashes = LIMITS.hashedStretches,
): Mention[] {
  const plain = text.replace(NOT_ALLOWED, '_')
  const tools = [...capabilities].flatMap((capability) => {
    const [, kept, digest] = RESPELLED.exec(capability.mcp?.tool ?? '') ?? []
    const server = capability.mcp?.server
    return server && kept && plain.includes(kept) ? { capability, server, kept, digest } : []
  })
  // Chinese names of one length are all respelled alike, so each stretch is hashed once for them all.
  const groups = Map.groupBy(tools, ({ server, kept }) => `${server}/${kept}`)
  const mentions: Mention[] = []
  for (const alike of groups.values()) {
    const [first] = alike
    if (!first) continue
    const byDigest = new Map(alike.map(({ digest, capability }) => [digest, capability]))
    const stretches = stretchesLike(plain, first.kept, isCut(first.capability))
    for (const [start, end] of stretches.take(mostHashes / groups.size)) {
      const capability = byDigest.get(digestOf(first.server, text.slice(start, end)))
      if (capability) mentions.push({ capability, start, end })
    }
  }
  return outermost(mentions)
}
