import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import {
  bash,
  commits,
  fulfil,
  GENIE,
  giveGenie,
  grant,
  never,
  page,
  project,
  wishWhen,
} from '../genie.ts'

describeOn('work in unusual places', { needs: ['sandbox'] }, (runtime) => {
  const dsh = sharedDsh(runtime, GENIE)
  const account = (user, { id }) => user.session.callTool('genie_wishes', { action: 'get', id })

  it('brings back the commits, and keeps a copy with a nested repository, worktree or branch', async () => {
    const user = await project(dsh())
    const stray =
      bash(`echo .wt > .git/info/exclude; git worktree add -q --detach .wt/a; git branch side
      mkdir lib && cd lib && git init -q && echo precious > a`)
    const wish = await fulfil(
      dsh(),
      user.session,
      {},
      bash('mkdir -p .git/info'),
      commits('good.txt'),
      stray,
    )
    expect(user.git('ls-tree', '--name-only', 'wish/change-it')).toBe('app.txt\ngood.txt')
    expect(await account(user, wish)).toContain(
      'holds a repository in lib/, another worktree, branch side',
    )
    await expect(page(dsh(), 'removeCopy', wish)).rejects.toThrow('is kept')
  })

  it('rescues a file in a folder that the setup made, and warns of what the setup changed', async () => {
    const user = await project(dsh())
    await giveGenie(dsh(), user.root, {
      setup: 'mkdir out; echo made > out/made; echo lock >> app.txt',
    })
    user.write('draft.txt', 'mine')
    const wish = await fulfil(dsh(), user.session, {}, bash('echo precious > out/report'))
    expect(user.git('ls-tree', '-r', '--name-only', 'wish/change-it')).toBe('app.txt\nout/report')
    expect(user.git('diff', '--name-only', 'main', 'wish/change-it')).toBe('out/report')
    expect(wish.warnings.toSorted()).toEqual([
      'Left out: uncommitted changes in 1 file(s) of your checkout. They are still there, and the wish began without them.',
      expect.stringContaining('The setup command changed app.txt'),
    ])
  })

  it('tells a thread which subfolder the wish came from', async () => {
    const user = await project(dsh())
    user.commit('web/page.txt', 'one\n')
    const { marker } = await fulfil(dsh(), await dsh().session({ cwd: join(user.root, 'web') }), {})
    expect(dsh().model.marked(marker)[0].parts[0].text).toContain('from the folder')
  })

  it('moves aside the files of a copy that lost its .git', async () => {
    const user = await project(dsh())
    const wish = await fulfil(dsh(), user.session, {}, bash('echo precious > f; mv .git .git-old'))
    const aside = /are in (.+)\.$/.exec(wish.warnings.at(-1))[1]
    expect([wish.state, readFileSync(join(aside, 'f'), 'utf8')]).toEqual(['lost', 'precious\n'])
  })

  it('names conflict markers, and a follow-up that a Stop cut off', async () => {
    const user = await project(dsh())
    const clash =
      bash(`git checkout -qb side; echo a > app.txt; git commit -qam a; git checkout -q -
      echo b > app.txt; git commit -qam b; git merge side`)
    const wish = await grant(dsh(), user.session, {}, clash, never)
    await expect
      .poll(
        () =>
          dsh()
            .model.marked(wish.marker)
            .filter(({ tools }) => tools[0]).length,
      )
      .toBe(2)
    await page(dsh(), 'followUp', { id: wish.id, message: 'Add a zebra.' })
    await page(dsh(), 'stop', wish)
    await wishWhen(dsh(), wish.id)
    await user.session.idle()
    expect(await account(user, wish)).toMatch(/markers in app\.txt.*Add a zebra/s)
  })

  it('merges neither during a rebase of the base nor past the user’s own commits', async () => {
    const user = await project(dsh())
    const { id, lines } = await fulfil(dsh(), user.session, {}, commits('new.txt'))
    const merge = () => page(dsh(), 'merge', { id, head: lines[0].head })
    user.git('checkout', '-qb', 'other')
    user.commit('app.txt', 'theirs\n')
    user.git('checkout', '-q', 'main')
    const tip = user.commit('app.txt', 'ours\n')
    expect(() => user.git('rebase', 'other')).toThrow('CONFLICT')
    await expect(merge()).rejects.toThrow('being rebased')
    user.git('rebase', '--abort')
    user.git('checkout', '-q', 'wish/change-it')
    user.commit('fix.txt', 'mine\n')
    user.git('checkout', '-q', 'main')
    await expect(merge()).rejects.toThrow('later commits of yours')
    expect(user.git('rev-parse', 'main')).toBe(tip)
  })
})
