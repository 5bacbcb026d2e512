import { button, callTool, WebApp } from '@dsh-quintet/testkit'
import { BOTH_LINES, describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { activate, CLOSE, CREATE, toolsOf, withTracker } from '../iris.ts'

const countOf = (scope, name) =>
  scope.locator('dl > div', { hasText: name }).locator('dd').innerText()

describeOn('the page', { lines: BOTH_LINES, needs: ['chromium'] }, (runtime) => {
  const dsh = sharedDsh(runtime, withTracker())

  it('finds and reveals a tool from the composer, staged until the next request', async () => {
    await using app = await WebApp.open(dsh())
    const { page } = app
    await button(page, 'Iris: this session’s tools').click()
    const dialog = page.getByRole('dialog')
    await dialog.getByRole('searchbox').fill('resolve a bug')
    await button(dialog, `Reveal ${CLOSE}`).click()
    await expect.poll(() => countOf(dialog, 'Staged')).toBe('1')
    await page.keyboard.press('Escape')

    const session = await app.prompt('Hello.')
    expect(dsh().model.steps(session.id)[0].tools).toContain(CLOSE)
    await button(page, 'Iris: this session’s tools').click()
    await dialog.getByText('Requests: 1').waitFor()
    expect(await countOf(dialog, 'Staged')).toBe('0')
  })

  it('shows counts and meters in Settings, and saves patterns', async () => {
    await using app = await WebApp.open(dsh())
    await app.prompt('File it.', activate(CREATE), callTool(CREATE))
    await app.openSettings('Iris')
    const dialog = app.page.getByRole('dialog')
    expect(Number(await countOf(dialog, 'Mounted'))).toBeGreaterThan(
      Number(await countOf(dialog, 'Visible')),
    )
    const cells = dialog.getByRole('row').nth(1).getByRole('cell')
    await cells.first().waitFor()
    expect((await cells.allInnerTexts()).slice(1, 4)).toEqual([
      '3',
      '1',
      expect.stringMatching(/KB$/),
    ])

    const pinned = dialog.getByRole('textbox', { name: 'Always visible' })
    await pinned.fill('web_search， mcp:tracker/close_*')
    await pinned.press('Enter')
    await expect
      .poll(async () => toolsOf(await dsh().session()))
      .toEqual(expect.arrayContaining(['web_search', CLOSE]))
  })
})
