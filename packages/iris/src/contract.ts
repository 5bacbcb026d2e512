import { call } from '@dsh-quintet/kit/contract'
import * as z from 'zod'
import type { Rule } from './exposure/patterns.ts'
import type { Meter, Terms } from './exposure/record.ts'
import { LIMITS } from './limits.ts'

export interface Counts {
  /** Everything that a search can find: tools, providers' tools and skills. */
  catalogued: number
  /** The tools that are registered and permitted. */
  mounted: number
  visible: number
  /** Revealed, and in no request yet. */
  staged: number
}

/** Why a session has all of its tools. */
export type Absence = 'off' | 'preserved' | 'beganWithout' | 'damaged' | 'unsupported' | 'codeMode'

export type SessionView =
  | { absence: Absence; problem?: string }
  | { policy: Terms['policy']; counts: Counts; meter: Meter; problem?: string }

export interface CapabilityView {
  id: string
  name: string
  /** The name to show: as its server spells it, where DSH has respelled it. */
  label: string
  description: string
  state: 'visible' | 'staged' | 'hidden' | 'unmounted' | 'unavailable' | 'skill'
  /** For a tool that can be pinned or hidden: what the settings say, and by which pattern if by one. */
  choice?: Partial<Rule>
}

export interface MeteredSession extends Meter {
  sessionId: string
  reveals: number
}

const session = z.object({ sessionId: z.string().min(1).max(200) })

/** A session's tools, or what it has revealed or saved. */
const TOOLS = { topics: ['tools'] }

export const contract = {
  session: call(session, TOOLS).returns<SessionView>(),
  /** With no query everything, the visible tools first. */
  search: call(session.extend({ query: z.string().trim().max(LIMITS.query) }), TOOLS).returns<
    CapabilityView[]
  >(),
  reveal: call(session.extend({ tool: z.string().max(500) })).returns<void>(),
  /** Pins or hides a tool in the settings, or with no verdict takes that back. */
  choose: call(
    session.extend({ tool: z.string().max(500), verdict: z.enum(['pinned', 'hidden']).optional() }),
  ).returns<void>(),
  /** The pinned and hidden patterns that match no tool, of this session or any other that is open. */
  unmatched: call(session.partial(), TOOLS).returns<string[]>(),
  meters: call(z.object({}), TOOLS).returns<MeteredSession[]>(),
}
