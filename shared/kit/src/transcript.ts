/** A message of the session log, in one shape for every DSH version. Reasoning is left out. */
export interface LoggedMessage {
  /** Survives forks and upgrades of the session, which renumber its events. */
  id: string
  time: number
  /** `context` is what DSH and plugins add in the user's place. */
  role: 'user' | 'assistant' | 'tool' | 'context'
  text: string
  calls: { id: string; name: string; arguments: string }[]
  /** For a tool's message, the call that it answers. */
  result?: { callId: string; failed: boolean }
}
