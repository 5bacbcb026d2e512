import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { quote } from 'shell-quote'
import { type Command, Git } from '../git/git.ts'
import { LIMITS } from '../limits.ts'
import type { Run, Wish } from '../wishes/records.ts'
import { exclusions } from './make.ts'

/** Runs a shell command in the copy, inside DSH's sandbox. */
export type Confined = (request: {
  command: string
  stdin?: string
  timeoutMs?: number
}) => Promise<Omit<Run, 'output'> & { stdout: string; stderr: string }>

const RESCUE_MESSAGE = 'genie: rescue uncommitted changes'

/** DSH's shell keeps a little more than this of a command's output. */
const SHELL_OUTPUT_BYTES = 60_000

export const hasCopy = ({ folder }: Wish): boolean => existsSync(join(folder, '.git'))

/** A copy that an agent has had. Anything may be planted in it, so git runs there only confined. */
export class Copy {
  readonly git: Git
  readonly #confined: Confined

  constructor(confined: Confined, trail?: Command[]) {
    this.#confined = confined
    this.git = new Git(async (args) => {
      // Named outright, or git would look in the folders above if the copy's own were damaged.
      const { exitCode, stdout, stderr } = await confined({
        command: `GIT_DIR=.git GIT_WORK_TREE=. ${quote(['git', ...args])}`,
      })
      return { code: exitCode ?? 'killed', stdout, stderr }
    }, trail)
  }

  async run(command: string, timeoutMs: number): Promise<Run> {
    const { exitCode, timedOut, stdout } = await this.#confined({
      command: `exec 2>&1\n${command}`,
      timeoutMs,
    })
    return { exitCode, timedOut, output: stdout.slice(-LIMITS.output).toWellFormed() }
  }

  /** Keeps what a setup command made from being taken for the thread's work. */
  async ignoreUntracked(): Promise<void> {
    // File by file where possible, so that what the thread adds to those folders is still its work.
    const files = await this.#untracked()
    const isShort = Buffer.byteLength(files.join(' ')) < SHELL_OUTPUT_BYTES
    const paths = isShort ? files : await this.#untracked('--directory', '--no-empty-directory')
    await this.#confined({ command: 'cat >> .git/info/exclude', stdin: exclusions(paths) })
  }

  /** Commits whatever is not committed. Says whether there was anything. */
  async rescue(): Promise<boolean> {
    // A command that was killed leaves its lock.
    await this.#confined({ command: 'rm -f .git/index.lock' })
    // git would record a pointer to a nested repository, and none of its files.
    const nested = (await this.#untracked()).filter((path) => path.endsWith('/'))
    const passedOver = nested.map((path) => `:(exclude,literal)${path}`)
    await this.git.run('stage uncommitted changes', ['add', '--all', '--', '.', ...passedOver])
    await this.git.attempt('give up an unfinished rebase', ['rebase', '--quit'])
    if (await this.git.succeeds('look for changes', ['diff', '--cached', '--quiet'])) return false
    await this.git.run('rescue uncommitted changes', [
      'commit',
      '--quiet',
      '--no-verify',
      '--no-gpg-sign',
      '-m',
      RESCUE_MESSAGE,
    ])
    return true
  }

  async branches(): Promise<Map<string, string>> {
    const listing = await this.git.run('list branches', [
      'for-each-ref',
      '--format=%(refname:lstrip=2) %(objectname)',
      'refs/heads',
    ])
    return new Map(
      Array.from(listing.matchAll(/^(\S+) ([0-9a-f]{40,64})$/gm), ([, name = '', commit = '']) => [
        name,
        commit,
      ]),
    )
  }

  /** Throws away what is not committed, so use it only after `rescue`. */
  async switchTo(target: string[]): Promise<void> {
    await this.#confined({ command: 'rm -f .git/index.lock' })
    await this.git.run('switch commit', ['checkout', '--quiet', '--force', ...target, '--'])
    await this.git.run('remove a check’s files', ['clean', '--quiet', '--force', '-d'])
  }

  /** What the copy holds that the repository does not. */
  async holds({ lines, baseSha }: Wish): Promise<string[]> {
    const safe = lines.flatMap(({ start, head }) => [start, head])
    const isSafe = (commit: string | undefined): boolean => safe.some((known) => known === commit)
    const unsafe = [...(await this.branches())].filter(
      ([name, commit]) => !lines.some((line) => line.name === name) || !isSafe(commit),
    )
    const strays = await this.git.run('look for loose commits', [
      'rev-list',
      '-1',
      'HEAD',
      '--not',
      '--branches',
      ...safe,
      '--',
    ])
    const worktrees = await this.git.run('list worktrees', ['worktree', 'list', '--porcelain'])
    const added = await this.git.run('list new files', [
      'diff',
      '--raw',
      '--diff-filter=A',
      baseSha,
      '--',
    ])
    const nested = [
      ...Array.from(added.matchAll(/^:000000 160000 .*\t(.+)/gm), ([, path]) => path),
      ...(await this.#untracked()).filter((path) => path.endsWith('/')),
    ]
    return [
      ...nested.map((path) => `a repository in ${path}`),
      ...(worktrees.includes('\nworktree ') ? ['another worktree'] : []),
      ...unsafe.map(([name]) => `branch ${name}`),
      ...(strays ? ['commits on no branch'] : []),
      ...((await this.git.commitOf('refs/stash')) ? ['a stash'] : []),
      ...((await this.git.run('look for changes', ['status', '--porcelain']))
        ? ['uncommitted changes']
        : []),
    ]
  }

  async #untracked(...flags: string[]): Promise<string[]> {
    const args = ['ls-files', '-z', '--others', '--exclude-standard', ...flags]
    return (await this.git.run('list untracked files', args)).split('\0').filter(Boolean)
  }

  async bytes(): Promise<number> {
    return (
      1_024 * (Number.parseInt((await this.#confined({ command: 'du -sk .' })).stdout, 10) || 0)
    )
  }
}
