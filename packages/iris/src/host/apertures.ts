import { messageOf } from '@dsh-quintet/kit/errors'
import {
  type Agent,
  dressAgents,
  giveTools,
  hasBegun,
  onActivity,
  onToolsChange,
  positionOf,
} from '@dsh-quintet/kit/host'
import type { Absence } from '../contract.ts'
import { forkRecord, newRecord } from '../exposure/record.ts'
import { LIMITS } from '../limits.ts'
import { Aperture } from './aperture.ts'
import type { Plugin } from './plugin.ts'
import { Providers } from './providers.ts'
import { RequestShaper } from './shaper.ts'
import { controlTools } from './tools.ts'

/** A session that Iris works in. */
export interface Governed {
  aperture: Aperture
  providers: Providers
  shaper: RequestShaper
}

export interface Absent {
  absence: Absence
  problem?: string
}

/** Opens an aperture for each live agent that is to have one. */
export class Apertures {
  readonly #plugin: Plugin
  readonly #states = new Map<Agent, Absent | (Governed & { removeTools(): void })>()
  /** What the user revealed in a blank session outlasts a change of preset or settings. */
  readonly #staged = new WeakMap<Agent, string[]>()
  /** Closed to save memory, since DSH keeps every agent. They open again as after a restart. */
  readonly #resting = new WeakSet<Agent>()

  constructor(plugin: Plugin) {
    this.#plugin = plugin
    const { host, settings } = plugin
    host.ctx.effect(() =>
      dressAgents(host, (agent) => {
        this.#open(agent)
        return () => this.#close(agent)
      }),
    )
    onActivity(host, (agent, isRunning) => (isRunning ? this.#wake(agent) : this.#restOldest()))
    onToolsChange(host, () => {
      for (const { aperture } of this.all()) aperture.markStale()
    })
    settings.subscribe(({ enabled }) => {
      for (const agent of [...this.#states.keys()]) {
        if (enabled && this.get(agent)?.aperture.isFixed) continue
        void host.attempt('cannot apply the settings', () => this.#reopen(agent))
      }
    })
  }

  get(agent: Agent): Governed | undefined {
    const state = this.stateOf(agent)
    return 'aperture' in state ? state : undefined
  }

  stateOf(agent: Agent): Governed | Absent {
    if (this.#resting.has(agent)) this.#wake(agent)
    return this.#states.get(agent) ?? { absence: 'preserved' }
  }

  all(): Governed[] {
    return [...this.#states.values()].filter((state) => 'aperture' in state)
  }

  /** Also moves it to the end, where those that worked last are. */
  #wake(agent: Agent): void {
    const state = this.#states.get(agent)
    if (state && this.#states.delete(agent)) this.#states.set(agent, state)
    if (!this.#resting.delete(agent)) return
    this.#open(agent)
    this.get(agent)?.shaper.markLate()
  }

  #restOldest(): void {
    for (const { aperture } of this.all().slice(0, -LIMITS.awakeSessions)) {
      const { agent, isFixed, problem, mounted } = aperture
      // The last two hold what is not on disk.
      if (agent.status === 'running' || !isFixed || problem || mounted.size > 0) continue
      this.#close(agent)
      this.#resting.add(agent)
    }
  }

  #open(agent: Agent): void {
    const aperture = this.#apertureFor(agent)
    if ('absence' in aperture) {
      this.#states.set(agent, aperture)
      return
    }
    const providers = new Providers(aperture)
    const governed = { aperture, providers, shaper: new RequestShaper(aperture, providers) }
    const removeTools = giveTools(agent, controlTools(governed))
    this.#states.set(agent, { ...governed, removeTools })
    aperture.applyMask()
    aperture.reveal(this.#staged.get(agent) ?? [])
  }

  #reopen(agent: Agent): void {
    this.#close(agent)
    this.#open(agent)
  }

  #close(agent: Agent): void {
    const state = this.#states.get(agent)
    this.#states.delete(agent)
    this.#resting.delete(agent)
    if (!state || 'absence' in state) return
    if (!state.aperture.isFixed) this.#staged.set(agent, state.aperture.staged)
    state.aperture.close()
    state.removeTools()
    state.providers.unmountAll()
  }

  #apertureFor(agent: Agent): Aperture | Absent {
    const { host, settings, store } = this.#plugin
    if (!settings.value.enabled) return { absence: 'off' }
    if (host.leavesAlone(agent)) return { absence: 'preserved' }
    const fresh = newRecord(settings.value, host.presetOf(agent))
    try {
      const stored = store.read(agent.id)
      if (stored?.isReleased) return { absence: 'beganWithout' }
      if (stored) return new Aperture(this.#plugin, agent, stored, true)
      if (hasBegun(agent))
        return this.#forked(agent) ?? { absence: fresh ? 'beganWithout' : 'preserved' }
    } catch (error) {
      host.report(`cannot read ${store.fileOf(agent.id)}`, error)
      return { absence: 'damaged', problem: `${store.fileOf(agent.id)}: ${messageOf(error)}` }
    }
    return fresh ? new Aperture(this.#plugin, agent, fresh, false) : { absence: 'preserved' }
  }

  #forked(agent: Agent): Aperture | undefined {
    const { parentSession } = agent.session.header
    const parent = parentSession && this.#plugin.store.read(parentSession)
    if (!parent || parent.isReleased) return undefined
    const record = forkRecord(parent, positionOf(agent).time ?? 0)
    const aperture = new Aperture(this.#plugin, agent, record, true)
    aperture.save()
    return aperture
  }
}
