import { randomUUID } from 'node:crypto'
import type { CallId } from '@deepseek-ai/dsh-llm'
import type { ShellExecSpec, ShellRunResult } from '@deepseek-ai/dsh-shell'
import { Refusal, refuseNul } from '../errors.ts'
import type { Host } from './host.ts'
import { textOf } from './log.ts'
import type { ToolCall } from './tools.ts'

export interface Confinement {
  /** Where commands run, and the only folder that they may write. */
  cwd: string
  mode: 'read-only' | 'workspace-write'
}

export interface CommandRequest {
  command: string
  stdin?: string
  timeoutMs: number
  signal: AbortSignal
}

export interface CommandResult {
  /** None if it was killed. */
  exitCode: number | null
  timedOut: boolean
  /** The last 64,000 bytes of each. */
  stdout: string
  stderr: string
}

/** 0.2 has `execute` in place of `run`. */
interface Executing {
  execute?(spec: ShellExecSpec): Promise<{ result(): Promise<ShellRunResult> }>
}

/**
 * Puts a command through the guards and approvals of the agent's shell tool, without running it.
 * Approvals can be asked for only during a turn.
 */
export async function vetCommand(
  { ctx }: Host,
  { agent, signal, token: parent }: Pick<ToolCall, 'agent' | 'signal'> & Partial<ToolCall>,
  { command, description }: { command: string; description: string },
): Promise<void> {
  refuseNul(command)
  const callId = `vet_${randomUUID()}` as CallId
  let isAllowed = false
  const stopListening = ctx.on(
    'tools/execute',
    async (call, next) => {
      if (call.callId !== callId) return next()
      isAllowed = true
      throw new Error('It was only vetted.')
    },
    { prepend: true },
  )
  try {
    const name = ctx.tools.get('pwsh', agent) ? 'pwsh' : 'bash'
    const { content } = await ctx.tools.execute({
      callId,
      name,
      arguments: { command, description },
      agent,
      signal,
      parent,
    })
    const cause = textOf(content)
    if (!isAllowed)
      throw new Refusal('commandRefused', `The command was not allowed. ${cause}`, { cause })
  } finally {
    stopListening()
  }
}

/** Runs a command in DSH's sandbox. It passes no guard, so vet one that a model supplied first. */
export async function runConfined(
  { ctx }: Host,
  { cwd, mode }: Confinement,
  { timeoutMs, ...request }: CommandRequest,
): Promise<CommandResult> {
  refuseNul(request.command)
  const shell = ctx.get('shell')
  if (!shell) throw new Error('this DSH profile has no shell')
  const sandboxPolicy = { mode, workspaceRoot: cwd }
  // `resolve` would cap the time at ten minutes.
  const spec = { ...shell.resolve({ ...request, workdir: cwd, sandboxPolicy }), timeoutMs }
  const started = await (shell as Executing).execute?.(spec)
  const { exitCode, timedOut, stdout, stderr } = await (started?.result() ?? shell.run(spec))
  return { exitCode, timedOut, stdout: stdout.text, stderr: stderr.text }
}
