import type { PromptSection, Shape, Shaper } from '@dsh-quintet/kit/host'
import { renderCards } from '../exposure/cards.ts'
import { startingTools } from '../exposure/usage.ts'
import { CARDS_SECTION } from '../identity.ts'
import type { Aperture } from './aperture.ts'
import type { Providers } from './providers.ts'

/** Code mode's SDK holds tool descriptions, which on rc.8 would be read as a template. */
const LITERAL = [CARDS_SECTION, 'tools:sdk']

/** Decides what each of one agent's requests holds. */
export class RequestShaper implements Shaper {
  readonly #aperture: Aperture
  readonly #providers: Providers
  /** The sections of the coming request, as DSH wrote them and as they are sent. */
  offered: PromptSection[] = []
  sent: PromptSection[] = []

  constructor(aperture: Aperture, providers: Providers) {
    this.#aperture = aperture
    this.#providers = providers
  }

  async prepare(sections: PromptSection[]): Promise<boolean> {
    const aperture = this.#aperture
    const before = aperture.revision
    await this.#providers.restore()
    if (aperture.isFixed) aperture.reveal(aperture.listing.rules.core(sections))
    else await this.#planStart(sections)
    return aperture.revision !== before
  }

  shape(sections: PromptSection[]): Shape {
    const { record, isFixed, listing } = this.#aperture
    const { visible, hidden } = this.#aperture.partition()
    const names = new Set(visible.map(({ capability }) => capability.name))
    const texts = new Map([[CARDS_SECTION, record.cards]])
    const kept = new Map<string, string>()
    for (const { name, text } of sections) {
      const owners = listing.rules.ownersOf(name)
      if (!owners) continue
      if (text && owners.some((owner) => names.has(owner))) kept.set(name, text)
      // In code mode a reveal changes the system prompt anyway.
      const isFrozen = isFixed && !listing.isCode
      texts.set(name, (isFrozen ? record.sections[name] : kept.get(name)) ?? '')
    }
    if (!isFixed) record.sections = Object.fromEntries(kept)
    this.offered = sections
    this.sent = sections.map(({ name, text }) => ({ name, text: texts.get(name) ?? text }))
    const withheld = hidden.filter(({ isOwn }) => isOwn).map(({ capability }) => capability.name)
    return { sections: texts, literal: LITERAL, withheld }
  }

  /** Until the first step everything may still change: the preset, the settings, the servers. */
  async #planStart(sections: PromptSection[]): Promise<void> {
    const aperture = this.#aperture
    const { host, settings, store } = aperture.plugin
    const { cards, recent } = settings.value
    const used = await host.attempt('cannot read what recent sessions used', () =>
      store.recentTools(aperture.agent.session.header, recent.sessions),
    )
    if (aperture.isFixed) return
    const { record, listing } = aperture
    const { catalogue, rules, isCode } = listing
    record.start = startingTools(rules.core(sections), used ?? [], listing, recent.bytes)
    aperture.applyMask()
    const tools = aperture.partition().hidden.map(({ capability }) => capability)
    const offers = [...catalogue.offers.values()].filter(({ obstacle }) => !obstacle)
    record.cards = renderCards({ tools, offers, language: catalogue.language, isCode }, cards)
    record.servers = [...catalogue.servers.keys()]
  }
}
