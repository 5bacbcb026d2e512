import type { Agent } from '../host/dsh.ts'
import type { Host } from '../host/host.ts'
import { registerSection } from './section.ts'
import { registerState, type StateSpec } from './state.ts'

export interface PromptSpec extends Omit<StateSpec, 'reaches'> {
  /** Standing guidance, as of now. Empty for none. */
  guidance(agent: Agent): string
}

/**
 * Speaks to the model without ever changing the start of a request, which DeepSeek would bill
 * in full: guidance is fixed per session, and whatever changes is added at the end, once.
 * Gives the way to look up the guidance in a session's system prompt.
 */
export function registerPrompt(
  host: Host,
  prompt: PromptSpec,
  earlierStates: StateSpec[] = [],
): (agent: Agent) => string {
  const sectionOf = registerSection(host, prompt.guidance)

  function changedGuidance(agent: Agent): string {
    const guidance = prompt.guidance(agent)
    if (guidance === sectionOf(agent)) return ''
    return guidance
      ? `This guidance now applies, in place of any in the system prompt: ${guidance}`
      : 'Its guidance in the system prompt no longer applies.'
  }

  registerState(host, ...earlierStates, {
    ...prompt,
    state: async (agent, moment) =>
      [changedGuidance(agent), await prompt.state(agent, moment)].filter(Boolean).join('\n'),
  })
  return sectionOf
}
