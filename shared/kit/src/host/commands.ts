import type { Language } from '../contract/index.ts'
import { messageOf } from '../errors.ts'
import type { Agent, Context } from './dsh.ts'
import type { Host } from './host.ts'

export interface CommandSpec {
  name: string
  describe(language: Language): { description: string; hint: string }
  /** Keeps the arguments out of the session log, which DSH 0.2 uploads. The reply is logged. */
  privateInput?: boolean
  /** With `privateInput`, replies with an error all the same, at the cost of the user's draft. */
  repliesWithErrors?: boolean
  /** Gives the reply. A throw is shown as the command's error. */
  run(input: string, call: { agent: Agent; language: Language }): Promise<string>
}

function register(ctx: Context, command: CommandSpec, language: Language): () => void {
  const { description, hint } = command.describe(language)
  return ctx.commands.register({
    name: command.name,
    description,
    input: { hint },
    recordInput: !command.privateInput,
    async handler({ agent, rawInput }) {
      try {
        return { kind: 'success', text: await command.run(rawInput.trim(), { agent, language }) }
      } catch (error) {
        // The page keeps the draft only after a throw, and private input is nowhere else.
        if (command.privateInput && !command.repliesWithErrors && rawInput.trim()) throw error
        return { kind: 'error', text: messageOf(error) }
      }
    },
  })
}

/** Adds slash commands, where the profile has them, in the page's language. */
export function registerCommand(host: Host, ...commands: CommandSpec[]): void {
  host.ctx.inject(['commands'], (ctx) => {
    if (!host.features.has('commands')) return
    const registerAll = (language: Language): (() => void)[] =>
      commands.flatMap((command) => {
        try {
          return register(ctx, command, language)
        } catch (error) {
          // Another plugin may have the name, which must not cost the other commands.
          host.report(`cannot add /${command.name}`, error)
          return []
        }
      })
    let removers = registerAll(host.language.value)
    ctx.effect(() =>
      host.language.subscribe((language) => {
        for (const remove of removers) remove()
        removers = registerAll(language)
      }),
    )
  })
}
