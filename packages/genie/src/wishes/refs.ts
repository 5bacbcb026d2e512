import type { Repository } from '../git/repository.ts'

/** Deletes the refs that kept a wish's commits. */
export async function dropRefs({ git }: Repository, refs: string): Promise<void> {
  const input = await git.run('list a wish’s refs', [
    'for-each-ref',
    '--format=delete %(refname)',
    refs,
  ])
  if (input) await git.run('drop a wish’s refs', ['update-ref', '--stdin'], { input: `${input}\n` })
}
