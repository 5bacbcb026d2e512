import { hasCode } from '../errors.ts'
import type { Agent } from './dsh.ts'
import type { Host } from './host.ts'

export interface Confirmation {
  header: string
  question: string
  /** Markdown. */
  detail: string
  yes: string
  no: string
}

/** Asks in the page, and waits until someone opens one. Headless and subagents have nobody to ask. */
export async function confirm(
  host: Host,
  { agent, signal }: { agent: Agent; signal: AbortSignal },
  { yes, no, ...question }: Confirmation,
): Promise<'yes' | 'no' | 'nobody'> {
  const service = host.ctx.get('userQuestions')
  if (!service || !host.serves(agent)) return 'nobody'
  const questions = [{ id: host.id, ...question, options: [{ label: no }, { label: yes }] }]
  try {
    const { answers } = await service.ask({ agent, signal, questions })
    return answers[0]?.selected.includes(yes) ? 'yes' : 'no'
  } catch (error) {
    if (hasCode(error, 'NO_PROVIDER')) return 'nobody'
    if (hasCode(error, 'ASK_CANCELLED')) return 'no'
    throw error
  }
}
