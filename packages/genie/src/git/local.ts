import { Refusal, refuseNul } from '@dsh-quintet/kit/errors'
import which from 'which'
import { loadExeca } from '../execa.ts'
import { LIMITS } from '../limits.ts'
import { type Command, Git, type GitOptions, type GitResult } from './git.ts'

/** Nothing may wait on a prompt, and DSH's own environment must not point git elsewhere. */
const ENV = {
  GIT_TERMINAL_PROMPT: '0',
  GIT_ASKPASS: '',
  SSH_ASKPASS_REQUIRE: 'never',
  GCM_INTERACTIVE: 'never',
  GIT_EDITOR: 'true',
  GIT_OPTIONAL_LOCKS: '0',
  GIT_NO_LAZY_FETCH: '1',
  GIT_NO_REPLACE_OBJECTS: '1',
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
  LC_ALL: 'C',
}

export interface Errand {
  trail?: Command[]
  signal?: AbortSignal
}

async function execute(
  cwd: string,
  args: string[],
  options: GitOptions,
  signal?: AbortSignal,
): Promise<GitResult> {
  const { execa } = await loadExeca()
  signal?.throwIfAborted()
  refuseNul(cwd, ...args)
  const { reach, input = '', limit = 100_000_000 } = options
  const protocols = reach === 'remote' ? {} : { GIT_ALLOW_PROTOCOL: reach === 'disk' ? 'file' : '' }
  // Detached, so that ssh finds no terminal to ask at.
  const git = execa('git', ['-C', cwd, ...args], {
    env: { ...ENV, ...protocols },
    input,
    maxBuffer: { stdout: limit },
    stripFinalNewline: false,
    detached: true,
    killDescendants: true,
    cancelSignal: signal,
    reject: false,
  })
  const silence = reach === 'remote' ? setTimeout(() => git.kill(), LIMITS.silenceMs) : undefined
  git.stderr.on('data', () => silence?.refresh())
  const { exitCode, signal: killedBy, code, stdout = '', stderr = '' } = await git
  clearTimeout(silence)
  signal?.throwIfAborted()
  return { code: exitCode ?? killedBy ?? code ?? 'failed', stdout, stderr }
}

/** Git outside the sandbox: for the user's repository, and for a copy that no agent has seen yet. */
export function gitIn(cwd: string, { trail, signal }: Errand = {}): Git {
  return new Git((args, options) => execute(cwd, args, options, signal), trail)
}

/** On a Mac without the Command Line Tools, /usr/bin/git only opens a dialog, so it is not started. */
export async function requireGit(platform = process.platform): Promise<void> {
  const git = await which('git', { nothrow: true })
  const { execa } = await loadExeca()
  const isMac = platform === 'darwin'
  const isStub =
    isMac &&
    git === '/usr/bin/git' &&
    (await execa('xcode-select', ['-p'], { reject: false })).failed
  if (git && !isStub) return
  const fix = isMac ? 'xcode-select --install' : 'sudo apt-get install git'
  throw new Refusal('noGit', `Git is not installed. Run: ${fix}`, { fix })
}
