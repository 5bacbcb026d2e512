import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { execa } from 'execa'

const FILES = 20_000
const COMMITS = 5_000

function* history(): Generator<string> {
  const data = (text: string): string => `data ${text.length}\n${text}\n`
  const file = (index: number, edition: number): string =>
    `M 100644 inline src/${index % 200}/file-${index}.txt\n${data(`File ${index}, edition ${edition}.\n`.repeat(40))}`
  for (let commit = 0; commit < COMMITS; commit += 1) {
    yield `commit refs/heads/main\ncommitter Ada <ada@example.org> ${1e9 + commit} +0000\n${data(`Commit ${commit}`)}`
    const touched = commit === 0 ? FILES : 3
    for (let count = 0; count < touched; count += 1)
      yield file((commit * 7_919 + count) % FILES, commit)
  }
}

/** A checkout of 20,000 files and 5,000 commits, with a bare remote beside it. */
export async function largeRepository(dir: string): Promise<{ root: string; remote: string }> {
  const [root, remote] = [join(dir, 'large'), join(dir, 'large.git')]
  await execa('git', ['init', '--quiet', '--bare', '--initial-branch=main', remote])
  await execa('git', ['fast-import', '--quiet'], { cwd: remote, input: [...history()].join('') })
  await execa('git', ['clone', '--quiet', '--no-local', remote, root])
  // As in a checkout that is in use: git rereads files as new as its index at every look.
  await sleep(1_100)
  await execa('git', ['status'], { cwd: root })
  return { root, remote }
}
