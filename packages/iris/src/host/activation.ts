import { messageOf } from '@dsh-quintet/kit/errors'
import { isSharedTool } from '@dsh-quintet/kit/host'
import { type Capability, toolNameOf } from '../catalogue/capability.ts'
import { serversLike } from '../catalogue/names.ts'
import { Allowance } from '../exposure/allowance.ts'
import { isPattern, matchesOf } from '../exposure/patterns.ts'
import { CONTROLS } from '../identity.ts'
import { LIMITS } from '../limits.ts'
import { guidanceFor } from './guidance.ts'
import type { IrisSession } from './iris-session.ts'
import type { Caller } from './plugin.ts'
import { type Route, routeOf, scopeOf, skillsOf } from './search.ts'
import type { SessionTools } from './session-tools.ts'

interface Ready {
  status: 'capability-ready'
  readiness: 'immediate' | 'next-step'
  tools: string[]
  guidance?: string
  warning?: string
}

/** What a pattern matched and left hidden. */
interface Remainder {
  notRevealed?: string[]
  hint?: string
}

export type Activation = { capabilityId: string } & (
  | (Ready & Remainder)
  | { status: 'already-available'; tools: string[] }
  | { status: 'already-active' | 'already-available' | 'delegated'; route: Route }
  | ({ status: 'denied' | 'blocked'; reason: string } & Remainder)
  | { status: 'not-found'; reason: string; nearest: string[] }
)

/** The tools that a name which is not DSH's own may mean: another spelling, or an MCP tool's own. */
function meantBy({ listing, plugin }: SessionTools, id: string): Capability[] {
  const name = toolNameOf(id)
  const { capabilities, offers, tools } = listing.catalogue
  if (isSharedTool(plugin.host, name) || tools.has(name) || offers.has(name)) return []
  return plugin.finder.meantBy(id, (capability) => capabilities.has(capability))
}

async function notFound(sessionTools: SessionTools, capabilityId: string): Promise<Activation> {
  const answer = (reason: string, nearest: string[]): Activation => ({
    status: 'not-found',
    capabilityId,
    reason,
    nearest: nearest.slice(0, LIMITS.listedIds),
  })
  const namesakes = meantBy(sessionTools, capabilityId).map(({ id }) => id)
  if (namesakes.length > 1) return answer('Several tools have this name. Use an id.', namesakes)
  const { servers } = sessionTools.listing.catalogue
  const server = /^mcp:([^/*]+)(?:\/\*)?$/i.exec(capabilityId)?.[1]
  if (server && namesakes.length === 0)
    return answer('This session has no such MCP server.', serversLike(server, servers.keys()))
  const nearest = sessionTools.plugin.finder.nearest(capabilityId, await scopeOf(sessionTools))
  return answer(
    'Nothing has this id. Use one of the nearest, or iris_search.',
    nearest.map(({ id }) => id),
  )
}

function denied(capabilityId: string): Activation {
  return { status: 'denied', capabilityId, reason: 'This session is not permitted to use it.' }
}

async function reveal(sessionTools: SessionTools, names: string[], call: Caller): Promise<Ready> {
  const tools = sessionTools.reveal(names)
  return {
    status: 'capability-ready',
    readiness: sessionTools.listing.isCode ? 'next-step' : 'immediate',
    tools,
    guidance: await guidanceFor(sessionTools, tools, call.callId),
    warning:
      sessionTools.problem && `Not saved, so a restart may hide it again. ${sessionTools.problem}`,
  }
}

async function activateSkill(
  sessionTools: SessionTools,
  capabilityId: string,
): Promise<Activation> {
  const skill = (await skillsOf(sessionTools)).find(({ id }) => id === capabilityId)
  if (skill) {
    sessionTools.reveal(['skill'])
    return { status: 'delegated', capabilityId, route: routeOf(sessionTools, skill) }
  }
  const reason = sessionTools.listing.catalogue.offers.get(
    capabilityId.replace('skill:', ''),
  )?.obstacle
  return reason ? { status: 'blocked', capabilityId, reason } : notFound(sessionTools, capabilityId)
}

/** Takes another spelling, or an MCP tool's own name, where that can mean only one tool. */
function meantName(sessionTools: SessionTools, id: string): string {
  const [only, another] = meantBy(sessionTools, id)
  return only && !another ? only.name : toolNameOf(id)
}

/** Reveals a capability, first mounting its provider if it has one. */
export async function activate(
  session: IrisSession,
  id: string,
  call: Caller,
): Promise<Activation> {
  const { sessionTools, providers } = session
  if (id.startsWith('skill:')) return activateSkill(sessionTools, id)
  const name = meantName(sessionTools, id)
  const offer = sessionTools.listing.catalogue.offers.get(name)
  if (offer) {
    const capabilityId = offer.capability.id
    if (offer.obstacle) return { status: 'blocked', capabilityId, reason: offer.obstacle }
    if (sessionTools.isDenied(name)) return denied(capabilityId)
    try {
      await providers.mount(offer.provider, call)
    } catch (error) {
      return { status: 'blocked', capabilityId, reason: messageOf(error) }
    }
  }

  const { catalogue, rules } = sessionTools.listing
  const capability = catalogue.tools.get(name)?.capability
  if (!capability)
    return isSharedTool(sessionTools.plugin.host, name) ? denied(id) : notFound(sessionTools, id)
  const { id: capabilityId, mcp } = capability
  if (!offer && !sessionTools.isHidden(name)) {
    const status = mcp ? 'already-available' : 'already-active'
    return { status, capabilityId, route: routeOf(sessionTools, capability) }
  }
  const ready = await reveal(sessionTools, rules.groupOf(name), call)
  return { capabilityId, ...ready, tools: [...new Set([name, ...ready.tools])] }
}

/** What a pattern or a server's name stands for. Nothing, if the text is the id of one thing. */
function severalOf(sessionTools: SessionTools, text: string): Capability[] | undefined {
  const { capabilities, servers, tools, offers } = sessionTools.listing.catalogue
  const name = meantName(sessionTools, text)
  const isServer = [...servers.keys()].some((server) => server.toLowerCase() === text.toLowerCase())
  if (!isPattern(text) && (!isServer || tools.has(name) || offers.has(name))) return undefined
  return matchesOf(text, [...capabilities])
}

async function activateMatches(
  sessionTools: SessionTools,
  capabilityId: string,
  { matches, allowance, call }: { matches: Capability[]; allowance: Allowance; call: Caller },
): Promise<Activation> {
  if (matches.length === 0) return notFound(sessionTools, capabilityId)
  const { offers } = sessionTools.listing.catalogue
  const unseen = matches.filter(({ name }) => sessionTools.isHidden(name) || offers.has(name))
  if (unseen.length === 0)
    return { status: 'already-available', capabilityId, tools: matches.map(({ name }) => name) }
  const taken = allowance.take(
    unseen.map(({ name }) => name),
    sessionTools.shown,
  )
  const left = unseen.filter(({ name }) => !taken.includes(name)).map(({ id }) => id)
  const notRevealed = left.slice(0, LIMITS.listedIds)
  const hint =
    `Still hidden: ${left.length} of the ${matches.length} that match. A pattern reveals only so much at once, ` +
    'and skips providers and what the user hid. Activate those that you need by id.'
  if (taken.length === 0) return { status: 'blocked', capabilityId, reason: hint, notRevealed }
  const ready = await reveal(sessionTools, taken, call)
  return { capabilityId, ...ready, ...(left.length > 0 && { notRevealed, hint }) }
}

/** Activates ids, servers and patterns, in order. The last two share one budget. */
export async function activateAll(
  session: IrisSession,
  ids: Iterable<string>,
  call: Caller,
): Promise<Activation[]> {
  const { sessionTools } = session
  const { bytes } = sessionTools.plugin.settings.value.reveal
  const allowance = new Allowance(sessionTools.listing, bytes)
  const results: Activation[] = []
  for (const id of ids) {
    const matches = severalOf(sessionTools, id)
    results.push(
      await (matches
        ? activateMatches(sessionTools, id, { matches, allowance, call })
        : activate(session, id, call)),
    )
  }
  return results
}

/** What to tell a model that called a tool without having seen it, or by a name from the cards. */
export async function answerHiddenCall(
  session: IrisSession,
  called: string,
  call: Caller,
): Promise<string | undefined> {
  const { sessionTools } = session
  // These are real tools that the catalogue lacks, and an MCP tool may well be named `run_code`.
  const isUncatalogued = sessionTools.listing.isCode || CONTROLS.includes(called)
  const names = isUncatalogued ? [] : meantBy(sessionTools, called).map(({ name }) => name)
  if (names.length > 1)
    return `No tool is named ${called}. Activate one of these, and call it: ${names.join(', ')}.`
  const [name = called] = names
  const answer = await revealCalled(session, name, call)
  if (name === called) return answer
  return `No tool is named ${called}: its full name is ${name}. ${answer ?? 'Call that.'}`
}

async function revealCalled(
  session: IrisSession,
  name: string,
  call: Caller,
): Promise<string | undefined> {
  const { sessionTools } = session
  // A staged tool was revealed during this very step, so the model has not seen it either.
  const isUnseen = sessionTools.isHidden(name) || sessionTools.staged.includes(name)
  if (!isUnseen && !sessionTools.listing.catalogue.offers.has(name)) return undefined
  const activation = await activate(session, `tool:${name}`, call)
  if ('reason' in activation) return `${name} cannot be used. ${activation.reason}`
  const guidance = 'guidance' in activation ? activation.guidance : undefined
  const how = sessionTools.listing.isCode ? 'from a program' : 'again'
  const told = `${name} was hidden, and did not run. It is revealed now: read its schema and call it ${how}.`
  return guidance ? `${told}\n\n${guidance}` : told
}
