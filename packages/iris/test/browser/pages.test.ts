import { join } from 'node:path'
import { button, callTool, mcpRow, WebApp, writeMcpSpec } from '@dsh-quintet/testkit'
import { BOTH_LINES, describeOn, scratchFolder, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { afterEach, expect, it } from 'vitest'
import { activate, CLOSE, CREATE, resetSettings, set, toolsOf, withTracker } from '../iris.ts'

const countOf = (scope, name) =>
  scope.locator('dl > div', { hasText: name }).locator('dd').innerText()

describeOn('the page', { lines: BOTH_LINES, needs: ['chromium'] }, (runtime) => {
  const large = join(scratchFolder(), 'large.json')
  const things = Array.from({ length: 210 }, (_, n) => ({
    name: `thing_${n}`,
    description: 'One.',
  }))
  writeMcpSpec(large, { tools: [...things, { name: 'files.read', description: 'Reads.' }] })
  const dsh = sharedDsh(runtime, withTracker(mcpRow('large', large)))
  afterEach(() => resetSettings(dsh()))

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

  it('lists every tool, pins and hides, and flags a pattern that matches nothing', async () => {
    await set(dsh(), 'pinned', ['web_search', 'mcp:trackr/*'])
    await using app = await WebApp.open(dsh())
    const session = await app.prompt('Hello.')
    await button(app.page, 'Iris: this session’s tools').click()
    const dialog = app.page.getByRole('dialog')
    await dialog.getByText('matching no tool: mcp:trackr/*. Check').waitFor()
    await expect.poll(() => dialog.getByText('mcp__large__thing_').count()).toBe(210)
    await button(dialog, 'Reveal mcp__large__files.read').waitFor()
    await dialog.getByRole('searchbox').fill('close_issue todo_write web_search')
    for (const [name, isPressed] of [
      [`Pin ${CLOSE}`, 'true'],
      ['Hide todo_write', 'true'],
      ['Pin web_search', 'false'],
    ]) {
      await button(dialog, name).click()
      await expect.poll(() => button(dialog, name).getAttribute('aria-pressed')).toBe(isPressed)
    }
    const among = async (session) =>
      (await toolsOf(session)).filter((name) => [CLOSE, 'todo_write', 'web_search'].includes(name))
    expect(await among(session)).toHaveLength(3)
    expect(await among(await dsh().session())).toEqual([CLOSE])

    await app.page.setViewportSize({ width: 420, height: 640 })
    const { y, height } = await dialog.boundingBox()
    expect(y).toBeGreaterThan(0)
    expect(y + height).toBeLessThan(640)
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

    await app.page.setViewportSize({ width: 420, height: 800 })
    for (const part of [pinned, dialog.getByRole('table'), dialog.locator('dl')]) {
      const { x, width } = await part.boundingBox()
      expect(width).toBeGreaterThan(280)
      expect(x + width).toBeLessThan(420)
    }
  })
})
