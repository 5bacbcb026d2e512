import { type PromptSection, promptSections } from '@dsh-quintet/kit/host'
import { clip } from '@dsh-quintet/kit/text'
import { LIMITS } from '../limits.ts'
import type { Aperture } from './aperture.ts'

/** The guidance for visible tools that the system prompt lacks, since it was fixed without them. */
export function lateGuidance(aperture: Aperture, sections: PromptSection[]): PromptSection[] {
  const { listing, record, shown, isFixed } = aperture
  if (listing.isCode || !isFixed) return []
  return sections
    .filter(({ name, text }) => text && record.sections[name] === undefined)
    .filter(({ name }) => listing.rules.ownersOf(name)?.some((tool) => shown.has(tool)))
    .map(({ name, text }) => ({ name, text: clip(text, LIMITS.guidance) }))
}

/** The guidance that comes with these newly revealed tools, for the result of `callId` to carry. */
export async function guidanceFor(
  aperture: Aperture,
  tools: string[],
  callId: string,
): Promise<string | undefined> {
  if (tools.length === 0) return undefined
  const { plugin, agent, record } = aperture
  const due = lateGuidance(aperture, await promptSections(plugin.host, agent)).filter(
    ({ name }) => {
      const owners = aperture.listing.rules.ownersOf(name) ?? []
      return owners.every((owner) => tools.includes(owner) || !aperture.shown.has(owner))
    },
  )
  if (due.length === 0) return undefined
  for (const { name } of due) record.told[name] = callId
  aperture.save()
  return due.map(({ text }) => text).join('\n\n')
}
