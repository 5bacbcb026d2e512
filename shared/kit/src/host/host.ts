import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { HostFeature, Language } from '../contract/index.ts'
import { Observable } from '../observable.ts'
import type { Agent, Context } from './dsh.ts'
import { Features } from './features.ts'
import { PluginHome } from './home.ts'
import { roleOf } from './roles.ts'

/** What a plugin's `inject` must list. Web and headless both have them. */
export const HOST_SERVICES = ['agents', 'dshHomePath', 'sessions', 'systemPrompt', 'tools']

export interface PluginIdentity {
  /** Names the plugin's data folder, route and prompt section. */
  id: string
  packageName: string
}

/** One loaded plugin's hold on DSH. The rest of the kit takes it as its first argument. */
export class Host extends PluginHome {
  readonly ctx: Context
  readonly packageName: string
  readonly profile: string
  /** The user's, as their page last said. */
  readonly language = new Observable<Language>('en')
  /** Aborts as the plugin begins to unload. */
  readonly unloading: AbortSignal
  /** What this DSH can carry. */
  readonly features: Features
  readonly #hasRole = new WeakMap<Agent, boolean>()
  readonly #fixedPresets = new WeakMap<Agent, string>()
  #agents: Context['agents'] | undefined
  #hasHadPages = false

  constructor(ctx: Context, plugin: PluginIdentity, uses: HostFeature[]) {
    super(plugin.id, ctx.dshHomePath())
    this.ctx = ctx
    this.packageName = plugin.packageName
    this.profile = ctx.baseUrl ? basename(fileURLToPath(ctx.baseUrl)) : 'default'
    const life = new AbortController()
    ctx.effect(() => () => life.abort())
    this.unloading = life.signal
    ctx.inject(['webServer'], () => {
      this.#hasHadPages = true
    })
    this.features = new Features(ctx, uses, (feature, missing) =>
      this.report(`the feature "${feature}" is off`, `this DSH lacks ${missing}`),
    )
  }

  /** Headless runs one task with no page, and exits. DSH Web also loses its server, as it stops. */
  get isHeadless(): boolean {
    return !this.#hasHadPages && this.ctx.get('webServer') === undefined
  }

  /** Kept, since Cordis takes a stack trace at each `ctx.agents`. The plugin reloads with the service. */
  get agents(): Context['agents'] {
    this.#agents ??= this.ctx.agents
    return this.#agents
  }

  /** `ctx.get`, without the stack trace that Cordis takes for it. For what every turn asks often. */
  service<Name extends string & keyof Context>(name: Name): Context[Name] | undefined {
    return this.ctx.reflect.get(name)
  }

  /** Headless has no presets, and counts as `standard`. */
  presetOf(agent: Agent): string {
    const preset =
      this.#fixedPresets.get(agent) ??
      this.service('agentPresets')?.composedPreset(agent.ctx) ??
      'standard'
    // Only a blank session can switch, and each step asks dozens of times.
    if (agent.status === 'running') this.#fixedPresets.set(agent, preset)
    return preset
  }

  /** True under `minimal`, for an agent that any Quintet plugin started, and if DSH is too strange. */
  leavesAlone(agent: Agent): boolean {
    if (!this.features.has('sessions')) return true
    const { header } = agent.session
    if (!this.#hasRole.has(agent)) this.#hasRole.set(agent, roleOf(this, header) !== undefined)
    return this.#hasRole.get(agent) || this.presetOf(agent) === 'minimal'
  }

  /** Call once a fork's source is known, which may give it a role, and after a switch of preset. */
  recheck(agent: Agent): void {
    this.#hasRole.delete(agent)
    this.#fixedPresets.delete(agent)
  }

  /** Whether this agent is the one that the user talks to, and may get our tools and text. */
  serves(agent: Agent): boolean {
    return !this.leavesAlone(agent) && agent.session.header.origin !== 'subagent'
  }
}
