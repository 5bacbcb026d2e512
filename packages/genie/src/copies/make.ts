import { existsSync } from 'node:fs'
import { appendFile, mkdir, readFile, rm } from 'node:fs/promises'
import { join } from 'node:path'
import { type Errand, gitIn } from '../git/local.ts'
import { identityOf, type Repository } from '../git/repository.ts'
import { refsOf, type Wish } from '../wishes/records.ts'
import { copyIncluded } from './include.ts'

/** No credentials, no prompt for a signing key, and a checkout on every core. */
const SETTINGS = [
  'credential.helper=',
  'commit.gpgSign=false',
  'tag.gpgSign=false',
  'checkout.workers=0',
]

/** Lines for `.git/info/exclude` that match exactly these paths. */
export function exclusions(paths: string[]): string {
  return paths.map((path) => `/${path.replace(/[\\*?[ ]/g, '\\$&')}\n`).join('')
}

/** Copies the objects rather than linking them, so that nothing done to them reaches the user's. */
export async function cloneInto(repository: Repository, wish: Wish): Promise<void> {
  const { folder } = wish
  await rm(folder, { recursive: true, force: true })
  await mkdir(folder, { recursive: true })
  const settings = [...identityOf(repository), ...SETTINGS.flatMap((setting) => ['-c', setting])]
  const flags = [
    '--quiet',
    '--no-checkout',
    '--no-hardlinks',
    '--dissociate',
    '--template=',
    '--origin=origin',
  ]
  await repository.git.run(
    'copy the repository',
    ['clone', ...flags, ...settings, '--', repository.root, folder],
    { reach: 'disk' },
  )
}

/** Sets up a fresh clone. This is the last time that git runs in it outside the sandbox. */
export async function furnish(repository: Repository, wish: Wish, errand: Errand): Promise<void> {
  const { folder, branch, lines } = wish
  const git = gitIn(folder, errand)
  // A shallow repository is cloned by its branches, which need not reach the base.
  if (repository.isShallow) {
    const args = [
      'fetch',
      '--quiet',
      '--update-shallow',
      'origin',
      `${refsOf(wish)}/*:refs/remotes/origin/genie/*`,
    ]
    await git.run('copy the base', args, { reach: 'disk' })
  }
  await git.run('remove the push route', ['remote', 'remove', 'origin'])
  const cloned = (
    await git.run('list branches', ['for-each-ref', '--format=%(refname)', 'refs/heads'])
  ).split('\n')
  await git.run('switch branch', ['symbolic-ref', 'HEAD', `refs/heads/${branch}`])
  const wanted = new Map(lines.map(({ name, head }) => [`refs/heads/${name}`, head]))
  const input = [
    ...cloned.filter((ref) => ref && !wanted.has(ref)).map((ref) => `delete ${ref}\n`),
    ...Array.from(wanted, ([ref, head]) => `update ${ref} ${head}\n`),
  ].join('')
  await git.run('make the branches', ['update-ref', '--stdin'], { input })
  await git.run('check out the files', ['reset', '--quiet', '--hard'])

  const usersOwn = join(repository.gitDir, 'info', 'exclude')
  const excluded = existsSync(usersOwn) ? await readFile(usersOwn, 'utf8') : ''
  const included = await copyIncluded(repository, folder)
  await mkdir(join(folder, '.git', 'info'), { recursive: true })
  await appendFile(join(folder, '.git', 'info', 'exclude'), `${excluded}\n${exclusions(included)}`)
}
