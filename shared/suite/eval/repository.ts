import { mkdir, readFile, writeFile } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { execa } from 'execa'

export type Files = Record<string, string>

/** A task's workspace. Once the model has had it, git is only asked for refs and blobs. */
export class Repository {
  readonly path: string

  constructor(path: string) {
    this.path = path
  }

  async fill(files: Files): Promise<void> {
    for (const [name, text] of Object.entries(files)) {
      await mkdir(dirname(join(this.path, name)), { recursive: true })
      await writeFile(join(this.path, name), text)
    }
    await this.#git('init', '--initial-branch=main')
    await this.#git('config', 'user.name', 'Evaluation')
    await this.#git('config', 'user.email', 'evaluation@example.invalid')
    await this.#git('add', '--all')
    await this.#git('commit', '--message=Start')
  }

  /** Empty if it is missing. */
  file(name: string): Promise<string> {
    return readFile(join(this.path, name), 'utf8').catch(() => '')
  }

  /** The file as each branch but `main` has it. */
  async fileOnBranches(name: string): Promise<string[]> {
    const refs = await this.#git('for-each-ref', '--format=%(refname)', 'refs/heads').catch(
      () => '',
    )
    const branches = refs.split('\n').filter((ref) => ref && ref !== 'refs/heads/main')
    return Promise.all(
      branches.map((ref) => this.#git('cat-file', 'blob', `${ref}:${name}`).catch(() => '')),
    )
  }

  async #git(...args: string[]): Promise<string> {
    // No signing or hooks of the user's, and no transport that the model may have configured.
    const env = { GIT_CONFIG_GLOBAL: '/dev/null', GIT_CONFIG_NOSYSTEM: '1', GIT_ALLOW_PROTOCOL: '' }
    return (await execa('git', args, { cwd: this.path, env })).stdout
  }
}
