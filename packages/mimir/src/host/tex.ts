// How the host runs TeX, for a paper or a figure.
import { isAbsolute } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { type Host, runConfined } from '@dsh-quintet/kit/host'
import type { Config } from '../config.ts'
import type { RunProgram } from '../programs.ts'
import type { Uses } from './context.ts'

export function latexOptions({ settings, profile }: Uses<'settings' | 'profile'>): Config['latex'] {
  const { engine, timeoutMs } = settings.value.latex
  if (isAbsolute(engine) && engine !== profile().latex.engine) {
    throw new Refusal('enginePath', "A path in latex.engine counts only in the profile's config.")
  }
  return { ...profile().latex, engine, timeoutMs }
}

/** Runs programs in a paper's folder, in the sandbox. */
export function runnerIn(
  host: Host,
  folder: string,
  signal: AbortSignal,
  readable?: string,
): RunProgram {
  return async ({ writable, ...command }, timeoutMs, stop) => {
    const confinement = { cwd: folder, writable, readable, mode: 'workspace-write' } as const
    const either = stop ? AbortSignal.any([signal, stop]) : signal
    const ran = await runConfined(host, confinement, { ...command, timeoutMs, signal: either })
    signal.throwIfAborted()
    return ran
  }
}
