import { join } from 'node:path'
import { fuzz, soup } from '@dsh-quintet/testkit/fuzz'
import { scratchFolder } from '@dsh-quintet/testkit/vitest'
import * as fc from 'fast-check'
import { expect, it } from 'vitest'
import { branchesOf, openRepository, requireBranchName } from '../../src/git/repository.ts'
import { changesOf } from '../../src/review/changes.ts'
import { bind } from '../../src/wishes/binding.ts'
import { dropRefs } from '../../src/wishes/refs.ts'
import { scopeOf } from '../../src/wishes/scope.ts'
import { slugOf } from '../../src/wishes/slug.ts'
import { newRepository } from '../repository.ts'

const scratch = scratchFolder()
const names = soup([
  'topic',
  'main',
  'HEAD',
  'refs/',
  '.lock',
  '..',
  '@{',
  '--all',
  ...'-/.~^:*?[\\',
])

it('any title gives a branch name that git takes', async () => {
  const repository = await openRepository(newRepository(join(scratch, 'slugs')).root)
  const check = (title) =>
    expect(requireBranchName(repository, `wish/${slugOf(title)}`)).resolves.toBeUndefined()
  await fuzz(names, check, 60)
})

it('a scope holds only a branch that exists and is no trunk, and leaves no ref behind', async () => {
  const user = newRepository(join(scratch, 'scopes'))
  user.git('branch', 'topic')
  const before = user.git('for-each-ref')
  const repository = await openRepository(user.root)
  const branches = await branchesOf(repository)
  const bound = await bind(repository, branches, 'refs/genie/fuzz/base')
  const check = async (name) => {
    const scope = scopeOf(repository, branches, bound, 'refs/genie/fuzz', [name])
    if (name === 'topic') expect((await scope).lines).toMatchObject([{ name }])
    else await expect(scope).rejects.toMatchObject({ code: 'invalid' })
  }
  const near = fc.constantFrom('topic', 'Topic', 'MAIN', 'topic~0', 'heads/topic', 'topic\0')
  await fuzz(
    fc.oneof(
      near,
      names.map((name) => name.slice(0, 200)),
    ),
    check,
    60,
  )
  await dropRefs(repository, 'refs/genie/fuzz')
  expect(user.git('for-each-ref')).toBe(before)
})

it('a review shows each changed file under its name, with git’s own counts', async () => {
  const user = newRepository(join(scratch, 'diffs'))
  const { git } = await openRepository(user.root)
  const nameParts = fc.constantFrom(
    'a',
    'b/x',
    ' ',
    '"',
    '\\',
    '\t',
    '图',
    "'",
    ' b/x',
    '2026-01-02 ',
  )
  const path = fc.array(nameParts, { maxLength: 3 }).map((parts) => `x${parts.join('')}.txt`)
  const rows = ['-- a/x', '++ b/x', 'diff --git a/x b/x', '@@ -1 +1 @@', '\\ No newline', '', 'x\r']
  const text = fc.array(fc.constantFrom(...rows), { maxLength: 5 }).map((lines) => lines.join('\n'))
  const check = async ([name, before, after]) => {
    const start = user.commit('app.txt', user.git('rev-parse', 'HEAD'))
    const commit = (content) => {
      user.write(name, content)
      user.git('add', '-A')
      user.git('commit', '--allow-empty', '-qm', 'Change')
      return user.git('rev-parse', 'HEAD')
    }
    const commits = [start, commit(before), commit(after)]
    for (const [index, head] of commits.slice(1).entries()) {
      const { files } = await changesOf(git, { start: commits[index], head })
      const shown = files.map((file) => `${file.additions}\t${file.deletions}\t${file.path}\0`)
      expect(shown.join('')).toBe(user.git('diff', '--numstat', '-z', commits[index], head))
    }
  }
  await check(['empty b/x"b/x.txt', '', 'x'])
  await fuzz(fc.tuple(path, text, text), check, 20)
})
