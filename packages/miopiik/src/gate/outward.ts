import { basename } from 'node:path'
import { parse } from 'shell-quote'

/** Words that only lead up to the real program. */
const WRAPPERS =
  /^(sudo|env|time|nohup|nice|command|exec|xargs|npx|corepack|timeout|python3?|then|do|else|if|while|until|[!{]|\w+=.*|-.*|\d+[smh]?)$/s
const SHELLS = /^((ba|z|da)?sh|pwsh|eval)$/
const SUBSTITUTION = /\$\(([^()]*)\)|`([^`]*)`/g
/** A here-document is data, unless it is fed to a shell. */
const HEREDOC = /^(?!.*\b(?:ba|z|da)?sh\b)(.*)<<-? *['"]?(\w+)['"]?(.*)\n[\s\S]*?^\s*\2$/gm
/** Wrappers of two words. */
const RUNNERS = /\b(sudo -[ug] \S+|(uv|poetry|pipx) run|(pnpm|yarn) (exec|dlx)) /g
const MAX_DEPTH = 4

/** The simple commands of a script, each as its words, with those of nested shells. */
function commandsIn(source: string, depth = 0): string[][] {
  if (depth > MAX_DEPTH) return []
  const script = source.replace(HEREDOC, '$1$3').replace(RUNNERS, '')
  const commands: string[][] = []
  // By line, since the parser takes a line break for a space, and a `#` for the end of it all.
  for (const line of script.replaceAll('\\\n', '').split('\n')) {
    commands.push([])
    for (const token of parse(line.replaceAll('${', '$_{'))) {
      if (typeof token === 'string') commands.at(-1)?.push(token)
      else if ('op' in token && token.op !== 'glob') commands.push([])
    }
  }
  const programs = commands.map((words) =>
    words.slice(words.findIndex((word) => !WRAPPERS.test(word))),
  )
  const nested = [
    ...programs.flatMap(([program = '', ...rest]) =>
      SHELLS.test(basename(program)) ? [...rest, rest.join(' ')] : [],
    ),
    ...Array.from(
      script.replace(/(?<=^|\s)'[^'\n]*'/g, '').matchAll(SUBSTITUTION),
      ([, inner, ticked]) => inner ?? ticked ?? '',
    ),
  ]
  return [...programs, ...nested.flatMap((inner) => commandsIn(inner, depth + 1))]
}

/** Options, and the word after each, may stand between a program and its subcommands. */
function runs([program = '', ...args]: string[], action: string): boolean {
  const [name, ...wanted] = action.split(/\s+/)
  if (basename(program).replace(/\.(exe|cmd)$/, '') !== name) return false
  if (args.includes('--dry-run')) return false
  let found = 0
  for (const [index, arg] of args.entries()) {
    if (found === wanted.length) break
    if (arg === wanted[found]) found += 1
    else if (!arg.startsWith('-') && !/^-[^=]*$/.test(args[index - 1] ?? '')) return false
  }
  return found === wanted.length
}

export function actionsInCommand(actions: string[], script: string): string[] {
  const commands = commandsIn(script)
  return actions.filter((action) => commands.some((words) => runs(words, action)))
}

/** An action is a program with its subcommands, or the end of a tool's name. */
export function actionsInCall(actions: string[], tool: string, input: unknown): string[] {
  const named = actions.filter((action) => tool === action || tool.endsWith(`__${action}`))
  const { command } = Object(input)
  return typeof command === 'string' ? [...named, ...actionsInCommand(actions, command)] : named
}
