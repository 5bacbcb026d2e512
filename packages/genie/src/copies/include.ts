import { constants, existsSync } from 'node:fs'
import { copyFile, lstat, mkdir } from 'node:fs/promises'
import { dirname, join } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { confine } from '@dsh-quintet/kit/files'
import type { Repository } from '../git/repository.ts'
import { LIMITS } from '../limits.ts'

const LIST = '.worktreeinclude'

/** Copies the files that git ignores and `.worktreeinclude` names, such as `.env`. Links are left out. */
export async function copyIncluded({ git, root }: Repository, folder: string): Promise<string[]> {
  if (!existsSync(join(root, LIST))) return []
  confine(root, join(root, LIST))
  const named = await git.run('read .worktreeinclude', [
    'ls-files',
    '-z',
    '--others',
    '--ignored',
    `--exclude-from=${LIST}`,
  ])
  const { stdout } = await git.attempt('find ignored files', ['check-ignore', '-z', '--stdin'], {
    input: named,
  })
  const paths = stdout.split('\0').filter(Boolean)
  if (paths.length > LIMITS.includedFiles) {
    const fix = 'Have a setup command make such files instead.'
    throw new Refusal(
      'invalid',
      `${LIST} names ${paths.length} files; the limit is ${LIMITS.includedFiles}. ${fix}`,
    )
  }
  const copied: string[] = []
  for (const path of paths) {
    const [from, to] = [join(root, path), join(folder, path)]
    if (!(await lstat(from)).isFile() || existsSync(to)) continue
    // The base may have a link where the user's tree has a folder.
    confine(folder, to)
    await mkdir(dirname(to), { recursive: true })
    await copyFile(from, to, constants.COPYFILE_FICLONE)
    copied.push(path)
  }
  return copied
}
