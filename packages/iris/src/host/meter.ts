import { appendableChanges, historyBytes, type PromptSection } from '@dsh-quintet/kit/host'
import { bytesOf, type Tool } from '../catalogue/catalogue.ts'
import type { Governed } from './apertures.ts'

const schemaBytes = (tools: Tool[]): number => tools.reduce((sum, { bytes }) => sum + bytes, 0)
const textBytes = (sections: PromptSection[]): number =>
  sections.reduce((sum, { text }) => sum + bytesOf(text), 0)

/** What a reveal makes the model read again, having had it cached. */
async function resentBytes({ aperture, shaper }: Governed): Promise<number> {
  const { agent, plugin, listing } = aperture
  const system = textBytes(shaper.sent)
  const tools = listing.isCode ? 0 : schemaBytes(aperture.partition().visible)
  const history = historyBytes(agent)
  const appends = await appendableChanges(plugin.host, agent)
  if (listing.isCode) return appends.systemPrompt ? system : system + history
  return appends.tools ? 0 : system + tools + history
}

/** Counts the request that is about to be made. */
export async function meterRequest(governed: Governed): Promise<void> {
  const { aperture, shaper } = governed
  const { record } = aperture
  const { meter } = record
  const hasNewTools = aperture.isFixed && aperture.staged.length > 0
  record.sent = record.reveals.length
  meter.requests += 1
  const schemas = schemaBytes(aperture.partition().hidden) - aperture.listing.controlBytes
  meter.keptOut += schemas + textBytes(shaper.offered) - textBytes(shaper.sent)
  if (hasNewTools) meter.resent += await resentBytes(governed)
}
