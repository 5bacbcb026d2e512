import { isInRebase } from '../git/rebase.ts'
import { branchesOf, type Repository } from '../git/repository.ts'
import { refsOf, type Wish } from '../wishes/records.ts'
import { dropRefs } from '../wishes/refs.ts'

/** Deletes the branches that the wish made, unless the user has moved or checked out one. */
export async function discardBranches(repository: Repository, wish: Wish): Promise<void> {
  const branches = await branchesOf(repository)
  for (const { name, head, known, deliveredTo } of wish.lines) {
    for (const [branch, expected] of new Map([
      [name, known],
      [deliveredTo, head],
    ])) {
      const now = branches.get(branch ?? '')
      if (!branch || wish.branches.includes(branch) || now?.commit !== expected || now.worktree)
        continue
      if (isInRebase(repository, branch)) continue
      await repository.git.run('delete a branch', [
        'update-ref',
        '-d',
        `refs/heads/${branch}`,
        now.commit,
      ])
    }
  }
  await dropRefs(repository, refsOf(wish))
}
