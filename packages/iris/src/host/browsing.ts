// The list of tools that the user sees behind the eye.
import { forEachInSlices } from '@dsh-quintet/kit/slices'
import type { Capability } from '../catalogue/capability.ts'
import type { Tool } from '../catalogue/catalogue.ts'
import { labelOf, learnNames } from '../catalogue/labels.ts'
import { withNamePart } from '../catalogue/names.ts'
import type { CapabilityView } from '../contract.ts'
import { isForOneTool, rulesBy } from '../exposure/patterns.ts'
import { find, type Result, resultOf, skillsOf } from './search.ts'
import type { SessionTools } from './session-tools.ts'

function stateOf(
  sessionTools: SessionTools,
  { kind, name, status }: Result,
): CapabilityView['state'] {
  if (status === 'unavailable') return status
  if (kind === 'skill') return kind
  if (status === 'available') return sessionTools.staged.includes(name) ? 'staged' : 'visible'
  return sessionTools.isHidden(name) ? 'hidden' : 'unmounted'
}

/** What is visible, the latest reveal first; then what is hidden, providers' tools and skills. */
async function everything(sessionTools: SessionTools): Promise<Capability[]> {
  const skills = await skillsOf(sessionTools)
  const places = new Map(sessionTools.record.reveals.map(({ tool }, index) => [tool, index]))
  const place = ({ capability }: Tool): number => places.get(capability.name) ?? -1
  const { visible, hidden } = sessionTools.partition()
  const offers = sessionTools.listing.catalogue.offers.values()
  const entries = [...visible.sort((a, b) => place(b) - place(a)), ...hidden, ...offers]
  return [...entries.map(({ capability }) => capability), ...skills]
}

/** A name that is still being typed finds the tools that it is a part of. */
async function matching(sessionTools: SessionTools, query: string): Promise<Capability[]> {
  const { capabilities, isListing } = await find(sessionTools, { query })
  const partial = withNamePart(query, await everything(sessionTools))
  if (isListing) return [...new Set([...capabilities, ...partial])]
  return partial.length > 0 ? partial : capabilities
}

export async function browse(sessionTools: SessionTools, query: string): Promise<CapabilityView[]> {
  const settings = sessionTools.plugin.settings.value
  const typed = [query, ...settings.pinned, ...settings.hidden].join('\n')
  const known = [...sessionTools.listing.catalogue.capabilities]
  learnNames(typed, known)
  // A label can take milliseconds the first time, and is kept.
  await forEachInSlices(known, labelOf)
  const found = await (query ? matching(sessionTools, query) : everything(sessionTools))
  const { catalogue, rules } = sessionTools.listing
  const tools = [...catalogue.capabilities]
  const userRules = rulesBy(settings, tools)
  const deciding = new Set(Array.from(userRules.values(), ({ pattern }) => pattern))
  const shared = new Set([...deciding].filter((entry) => !isForOneTool(entry, tools)))
  return found.map((capability) => {
    const result = resultOf(sessionTools, capability)
    const { id, name, description } = result
    const label = labelOf(capability)
    const view = { id, name, label, description, state: stateOf(sessionTools, result) }
    const tool = catalogue.tools.get(name)
    if (tool?.capability !== capability || !rules.canHide(tool)) return view
    const rule = userRules.get(capability)
    const pattern = rule && shared.has(rule.pattern) ? rule.pattern : undefined
    return { ...view, choice: { verdict: rule?.verdict, pattern } }
  })
}
