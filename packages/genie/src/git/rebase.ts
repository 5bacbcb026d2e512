import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Repository } from './repository.ts'

/** A rebase detaches HEAD, so git lists its branch as checked out nowhere. */
export function isInRebase({ gitDir }: Repository, branch: string): boolean {
  const patterns = ['rebase-*/head-name', 'worktrees/*/rebase-*/head-name']
  return globSync(patterns, { cwd: gitDir, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8').trim())
    .includes(`refs/heads/${branch}`)
}
