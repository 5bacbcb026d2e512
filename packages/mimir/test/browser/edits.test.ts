import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { button, callTool, DshPage } from '@dsh-quintet/testkit'
import { describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { serveArxiv } from '../arxiv-server.ts'
import { mimirWith } from '../mimir.ts'
import { MAIN, PAPER } from './research.ts'
import { editorOf, onDisk, openApp, openView, typeAfter } from './workbench.ts'

describeOn('edits in the workbench', { needs: ['chromium'] }, (runtime) => {
  const dsh = sharedDsh(runtime, async () => mimirWith(await serveArxiv()))

  /** With DSH's own tools, which take no lock. */
  async function agentEdits({ cwd }, old_string, new_string) {
    const file_path = `${PAPER}/main.tex`
    const session = await dsh().session({ cwd })
    await session.prompt(
      'Edit.',
      callTool('read', { file_path }),
      callTool('edit', { file_path, old_string, new_string }),
    )
  }

  it('follows the agent, shows both sides of a collision, and gives back either loser', async () => {
    await using app = await openApp(dsh())
    const { page } = app
    const view = await openView(app, 'Paper')
    const [editor, dialog] = [editorOf(page), page.getByRole('dialog')]
    await editor.waitFor()
    await agentEdits(app, 'within an hour', 'within a day')
    await expect.poll(() => editor.innerText()).toContain('within a day')

    await typeAfter(editor, 'Rainfall', ' Mine.')
    await agentEdits(app, 'within a day', 'within a week')
    await view.getByText('changed on disk').waitFor()
    await editor.press('Control+s')
    expect(await dialog.getByRole('textbox', { name: 'On disk' }).innerText()).toContain('a week')
    expect(await dialog.getByRole('textbox', { name: 'Yours' }).innerText()).toContain('Mine.')
    expect(onDisk(app, 'main.tex')).not.toContain('Mine.')
    await button(dialog, 'Save mine').click()
    await expect.poll(() => onDisk(app, 'main.tex')).toMatch(/a day.*Mine\./s)

    const restore = async (text) => {
      await button(view, 'History').click()
      await expect
        .poll(() => dialog.getByRole('textbox', { name: 'Then' }).innerText())
        .toContain(text)
      await button(dialog, 'Restore').click()
      await expect.poll(() => editor.innerText()).toContain(text)
    }
    await restore('a week')

    await typeAfter(editor, 'Rainfall', ' Second thoughts.')
    await agentEdits(app, 'a day', 'a month')
    await button(view, 'Compare').click()
    await button(dialog, 'Take the one on disk').click()
    await expect.poll(() => editor.innerText()).toContain('a month')
    await restore('Second thoughts.')
  })

  it('merges a part of the agent’s version into the user’s', async () => {
    await using app = await openApp(dsh())
    const view = await openView(app, 'Paper')
    await typeAfter(editorOf(app.page), 'Rainfall', ' Mine.')
    await agentEdits(app, 'an hour', 'a week')
    await button(view, 'Compare').click()
    await button(app.page, 'Take this part from the left').first().click()
    await button(app.page, 'Save mine').click()
    await expect.poll(() => onDisk(app, 'main.tex')).toMatch(/a week.*Mine\./s)
  })

  it('keeps a draft through leaving and a reload, and saves it with the file’s BOM and CRLF', async () => {
    const windows = `\ufeff${MAIN.replaceAll('\n', '\r\n')}`
    await using app = await openApp(dsh(), { [`${PAPER}/main.tex`]: windows })
    const { page } = app
    await openView(app, 'Paper')
    await typeAfter(editorOf(page), 'Rainfall', '\n雨 too.')
    await page.getByRole('button', { name: 'Plugins' }).click()
    await openView(app, 'Paper')
    expect(await editorOf(page).innerText()).toContain('雨 too.')
    await app.visit(dsh().url)
    const view = await openView(app, 'Paper')
    expect(await editorOf(page).innerText()).toContain('雨 too.')
    expect(onDisk(app, 'main.tex')).toBe(windows)

    await button(view, 'Save').click()
    await button(view, 'Saved').waitFor()
    expect(onDisk(app, 'main.tex')).toBe(windows.replace('of it.', 'of it.\r\n雨 too.'))
  })

  it('loses no word that is typed while saves are under way', async () => {
    await using app = await openApp(dsh())
    const { keyboard } = app.page
    const view = await openView(app, 'Paper')
    await typeAfter(editorOf(app.page), 'Rainfall', '')
    const words = Array.from({ length: 30 }, (_, index) => ` w${index}`)
    for (const word of words) {
      await keyboard.type(word, { delay: 8 })
      await keyboard.press('Control+s')
    }
    await button(view, 'Saved').waitFor()
    expect(onDisk(app, 'main.tex')).toContain(`of it.${words.join('')}\n`)
  })

  it('keeps one tab’s draft when another saves, and that of a file that is gone', async () => {
    await using app = await openApp(dsh())
    const other = new DshPage(await app.page.context().newPage())
    await other.visit(dsh().url)
    for (const tab of [app, other]) await openView(tab, 'Paper')
    await editorOf(other.page).waitFor()
    await typeAfter(editorOf(app.page), 'Rainfall', ' First tab.')
    await button(app.page, 'Method').click()
    await typeAfter(editorOf(app.page, 'sections/method.tex'), 'forty', ' Orphan.')
    await typeAfter(editorOf(other.page), 'Rainfall', ' Second tab.')
    await button(other.page, 'Save').click()
    await button(other.page, 'Saved').waitFor()
    rmSync(join(app.cwd, PAPER, 'sections/method.tex'))

    await app.visit(dsh().url)
    const view = await openView(app, 'Paper')
    await view.getByText('deleted or renamed').waitFor()
    expect(await editorOf(app.page, 'sections/method.tex').innerText()).toContain('Orphan.')
    await button(view, 'Introduction').click()
    expect(await editorOf(app.page).innerText()).toContain('First tab.')
  })

  it('opens a file that is not UTF-8 read-only, and says why', async () => {
    await using app = await openApp(dsh(), {
      [`${PAPER}/main.tex`]: Buffer.from(MAIN.replace('Ponds', 'Étangs'), 'latin1'),
    })
    const view = await openView(app, 'Paper')
    await typeAfter(editorOf(app.page), 'Rainfall', 'xyz')
    expect(await view.innerText()).toContain('not UTF-8')
    expect(await editorOf(app.page).innerText()).not.toContain('xyz')
  })
})
