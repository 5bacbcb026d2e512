import type { Agent } from './dsh.ts'
import type { Host } from './host.ts'

/** Which changes the session's model takes at the end of its history, leaving the start cached. */
export async function appendableChanges(
  host: Host,
  agent: Agent,
): Promise<{ tools: boolean; systemPrompt: boolean }> {
  const config = agent.session.requestHeader()?.config
  const info =
    config && (await host.ctx.get('llm')?.resolveModelInfo(config.provider, config.model))
  return { tools: 'toolUpdate' in Object(info), systemPrompt: 'systemPromptUpdate' in Object(info) }
}
