import { existsSync } from 'node:fs'
import { button, callTool, WebApp } from '@dsh-quintet/testkit'
import { BOTH_LINES, describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { page as call, commits, fulfil, GENIE, giveGenie, project, wishWhen } from '../genie.ts'
import { newRepository, repositoryAt } from '../repository.ts'

const openPage = (page) => button(page, 'Genie').first().click()

describeOn('the Genie page', { lines: BOTH_LINES, needs: ['chromium', 'sandbox'] }, (runtime) => {
  const dsh = sharedDsh(runtime, GENIE)

  it('has a first Genie, whose chat starts a repository and speaks the page’s language', async () => {
    await using app = await WebApp.open(dsh(), { locale: 'zh-CN' })
    await openPage(app.page)
    await app.page.getByText('入门项目').waitFor()
    const [first] = (await call(dsh(), 'overview')).genies
    expect(existsSync(first.folder)).toBe(false)
    await button(app.page, '对话').click()
    await app.page.getByText('入门项目').waitFor({ state: 'detached' })
    const session = await app.prompt('你好')
    expect(
      dsh()
        .model.steps(session.id)[0]
        .parts.map(({ text }) => text)
        .join(),
    ).toMatch(/You are "Genie".*Answer in Chinese/)
    expect(repositoryAt(first.folder).branches()).toEqual(['dev'])

    await call(dsh(), 'deleteGenie', first)
    expect((await call(dsh(), 'overview')).genies).toEqual([])
    expect((await session.command('/genie create .')).text).toContain(first.folder)
    expect((await session.command(`/genie CREATE "${first.folder}"`)).text).toContain(
      '已经有 Genie 了',
    )
    expect((await session.command(`/genie create ${app.cwd}`)).text).toContain('不在 git 工作区里')
  })

  it('shows a wish’s stored warnings and errors in Chinese', async () => {
    const user = await project(dsh())
    user.write('draft.txt', 'mine')
    await giveGenie(dsh(), user.root, { setup: 'exit 4' })
    await fulfil(dsh(), user.session, { title: 'Doomed' })
    await using app = await WebApp.open(dsh(), { locale: 'zh-CN' })
    await openPage(app.page)
    await app.page.getByRole('button', { name: /Doomed/ }).click()
    await app.page.getByText('未包含：你的检出目录里 1 个文件中未提交的改动。').waitFor()
    expect(await app.page.getByRole('alert').innerText()).toContain('准备命令的退出码为 4')
  })

  it('adds a Genie, shows its wish’s check and diff, merges it and opens its thread', async () => {
    const user = newRepository(await dsh().workspace('shop'))
    await using app = await WebApp.open(dsh(), { cwd: user.root })
    const { page } = app
    await openPage(page)
    await page.getByRole('textbox', { name: /folder of a git/ }).fill(user.root)
    await button(page, 'Add a Genie').click()
    const card = page.getByRole('listitem', { name: 'Genie shop' })
    await button(card, 'Edit').click()
    await page.getByLabel('Check command').fill('echo all 3 passed')
    await button(page, 'Save').click()
    await button(card, 'Chat').click()
    await card.waitFor({ state: 'detached' })

    dsh().model.aside('Count to two.', commits('app.txt', "'<b>two</b>'"), 'It says two now.')
    await app.prompt(
      'Make it two.',
      callTool('grant_wish', { title: 'Say two', wish: 'Count to two.' }),
    )
    await wishWhen(dsh(), 'W-2')
    await openPage(page)
    await page.getByRole('button', { name: /Say two.*Check passed.*Local branch/ }).click()
    await page.locator('pre', { hasText: 'all 3 passed' }).waitFor()
    expect(await page.locator('.row.add').innerText()).toBe('+<b>two</b>')
    user.commit('mine.txt', 'x')
    await page.getByText(/main has 1 new commit.*result is stale/).waitFor()
    await button(page, 'Merge into main').click()
    await button(page, 'Method: Merge').click()
    await page.getByText('Squash', { exact: true }).click()
    await page.getByLabel('Commit message').fill('Say two')
    await page.getByRole('dialog').getByRole('button', { name: 'Merge', exact: true }).click()
    await page.getByText('The merged result passed the check.').waitFor()
    expect(user.git('log', '-2', '--format=%s')).toBe('Say two\nChange mine.txt')
    await button(page, 'Open its thread').click()
    await page.getByText('Wish W-2: Say two').waitFor()
  })
})
