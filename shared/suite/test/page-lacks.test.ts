import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { ROOT } from '@dsh-quintet/build/workspace'
import { button, callTool, WebApp } from '@dsh-quintet/testkit'
import { BOTH_LINES, describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { afterAll, beforeAll, expect, it } from 'vitest'
import { order, park, repository, withPlugins } from './five.ts'
import { takeMembersFrom } from './page-lacks.ts'

const ALL = ['Genie', 'Insight Dock', 'Iris', 'Mimir', 'MiOpIIk']
const LISTERS = ['Genie', 'Iris', 'Mimir', 'MiOpIIk']
const OPENERS = ['Genie', 'Mimir', 'MiOpIIk']
const PRIMITIVES = '@deepseek-ai/dsh-client-ui-primitives'

const openView = ({ page }) => page.getByRole('tab', { name: 'MiOpIIk' }).click()
const openPage = ({ page }, name) => button(page, name).first().click()
const openIris = ({ page }) => page.getByRole('button', { name: /^Iris[:：]/ }).click()

// What must still work without a member, or what the page says in its place.

async function showsPage(app) {
  await openPage(app, 'Genie')
  await app.page.getByRole('region', { name: 'Wishes' }).waitFor()
}

async function showsPanel(app) {
  await openView(app)
  await button(app.page, 'Open the Ink panel').click()
  await app.page.locator('.panel dd').first().waitFor()
}

async function showsDialog(app) {
  await openIris(app)
  const dialog = app.page.getByRole('dialog')
  await dialog.getByRole('searchbox').fill('goal')
  await button(dialog, 'Close').click()
  await dialog.waitFor({ state: 'detached' })
}

async function followsPushes(app) {
  const title = `Note ${crypto.randomUUID()}`
  await app.prompt('Park it.', park(title))
  await app.page.getByRole('region', { name: 'Insight Dock' }).getByText(title).first().waitFor()
}

async function choosesFromMenu(app) {
  await app.openSettings('Genie')
  const select = app.page.getByRole('dialog').locator('.q-select')
  const before = await select.innerText()
  await select.click()
  await app.page.getByRole('menuitem').filter({ hasNotText: before }).click()
  await expect.poll(() => select.innerText()).not.toBe(before)
}

async function showsCode(app) {
  await app.openSettings('MiOpIIk')
  await app.page.locator('pre', { hasText: 'miopiik' }).waitFor({ state: 'attached' })
}

async function refusesTranscript(app) {
  await openView(app)
  await button(app.page, 'Branches').click()
  await button(app.page, 'B-1 ponds').click()
  await button(app.page, 'Transcript').click()
  await app.page
    .getByText(/^Its links cannot open an agent’s transcript.*Update the plugin/)
    .waitFor()
}

async function leavesToolRowToDsh(app) {
  await app.prompt('Compile.', callTool('latex_compile'))
  await app.page.locator('[data-tool="latex_compile"]').last().waitFor({ state: 'attached' })
}

/** What is taken away; who must say so, and under which name if another; and what else must hold. */
const CASES = {
  '0.2': [
    { gone: 'loader.await', works: followsPushes },
    { gone: 'slots', said: ALL, as: 'slots.inject, slots.register', hasNoSettings: true },
    { gone: 'slots.inject', said: ALL, hasNoSettings: true },
    { gone: 'slots.register', said: ALL, hasNoSettings: true },
    { gone: 'slots.spec', works: showsPanel },
    { gone: 'locale', said: ALL, as: 'locale.getSnapshot().active, locale.subscribe' },
    { gone: 'locale.getSnapshot().active', said: ALL },
    { gone: 'locale.subscribe', said: ALL },
    { gone: 'sessions.list.getSnapshot', said: LISTERS, as: 'sessions.list.getSnapshot().byId' },
    { gone: 'sessions.list.getSnapshot().byId', said: LISTERS, works: showsPanel },
    { gone: 'sessions.list.subscribe', said: LISTERS, works: showsPage },
    { gone: 'sessions.binding', works: showsPanel },
    { gone: 'connection.openWebSocket', works: followsPushes },
    { gone: 'layout.selectPanel', works: showsPage },
    { gone: 'sidebarRightTabs.register', works: showsPanel },
    { gone: 'sidebarRight.openTab', works: showsPanel },
    { gone: 'uiWorkspace.openSession', said: OPENERS, works: refusesTranscript },

    { gone: 'conversation.input.dock', said: ['Insight Dock', 'MiOpIIk'] },
    {
      gone: 'conversation.input.dock.kind',
      said: ['Insight Dock', 'MiOpIIk'],
      as: 'conversation.input.dock',
    },
    { gone: 'conversation.input.right', said: ['Insight Dock', 'Iris'] },
    { gone: 'conversation.input.right.sessionId', said: ['Insight Dock', 'Iris'] },
    { gone: 'conversation.view', said: ['MiOpIIk'] },
    { gone: 'conversation.chat.turnTail', said: ['Mimir'] },
    { gone: 'conversation.chat.turnTail.turn', said: ['Mimir'] },
    { gone: 'tool.call.toolview', said: ['Mimir'] },
    { gone: 'tool.call.toolview.block', said: ['Mimir'], works: leavesToolRowToDsh },
    { gone: 'settings.section', said: ALL, hasNoSettings: true, works: showsPage },
    { gone: 'plugins.bundle.config', works: choosesFromMenu },
    { gone: 'sidebar.right.pane.tab', works: showsPanel },
    { gone: 'sidebar.panellist', works: showsPage },
    { gone: 'shell.overlay', said: ['Genie'] },
    { gone: 'main', works: showsPage },

    { gone: 'Button', said: ALL, works: showsPanel },
    { gone: 'Pill', said: ['Iris', 'Mimir', 'MiOpIIk'], works: showsPanel },
    { gone: 'Input', said: ALL, works: showsDialog },
    { gone: 'Tooltip', said: ALL, works: showsDialog },
    { gone: 'Modal', said: ALL, works: showsDialog },
    { gone: 'Menu', said: ALL, works: choosesFromMenu },
    { gone: 'CodeBlock', said: ['Mimir', 'MiOpIIk'], works: showsCode },
    { gone: 'MarkdownText', said: ['Genie', 'Mimir'] },
    { gone: PRIMITIVES, said: ALL, as: 'Button, ', works: showsDialog },
  ],
  'rc.8': [
    { gone: 'sessions.open', said: OPENERS, as: 'uiWorkspace.openSession' },
    { gone: 'sessions.refreshSubagents', said: ['MiOpIIk'], as: 'uiWorkspace.openSession' },
    {
      gone: 'sessions.openSubagent',
      said: ['MiOpIIk'],
      as: 'uiWorkspace.openSession',
      works: refusesTranscript,
    },
    { gone: 'sidebar.footer.action', said: ['Genie', 'Mimir'], as: 'main, sidebar.panellist' },
    { gone: 'shell.overlay', said: OPENERS, as: /sidebar|shell\.overlay/, works: openView },
  ],
}

it('takes away every member, slot and primitive that the browser side assumes', () => {
  const source = readFileSync(join(ROOT, 'shared/kit/src/ui/assumptions.ts'), 'utf8')
  const names = source.matchAll(/^ {2}'(.+?)'[(:]|^ {2}(\w+): \{ kind|(?<!: )'([A-Z]\w+)'/gm)
  const assumed = Array.from(names, (match) => match.findLast(Boolean))
  expect(assumed).toEqual(expect.arrayContaining(['loader.await', 'main', 'Tooltip']))
  const taken = Object.values(CASES).flatMap((cases) => cases.map(({ gone }) => gone))
  expect(assumed.filter((name) => !taken.includes(name))).toEqual([])
})

describeOn('a page that lacks something', { lines: BOTH_LINES, needs: ['chromium'] }, (runtime) => {
  const dsh = sharedDsh(runtime, withPlugins())
  let app: WebApp
  let reloadWithout: (...gone: string[]) => Promise<void>

  beforeAll(async () => {
    app = await WebApp.open(dsh(), { cwd: await repository(dsh()) })
    dsh().model.aside('goal: Count ponds', callTool('ink_report', { claim: 'One pond.' }))
    await app.prompt('Go.', callTool('ink_dispatch', { ...order('Count ponds'), branch: 'ponds' }))
    await app.page.getByRole('region', { name: 'MiOpIIk' }).getByText('One pond.').waitFor()
    reloadWithout = await takeMembersFrom(app.page)
  })
  afterAll(() => app?.[Symbol.asyncDispose]())

  async function openChatWithout(...gone) {
    app.takeErrors()
    await reloadWithout(...gone)
    await app.composer.waitFor()
    await app.page.getByRole('tab', { name: 'Chat' }).click()
  }

  it.for(CASES[runtime.line])('goes on without $gone', async (taken) => {
    const { gone, said = [], as = gone, hasNoSettings, works } = taken
    await openChatWithout(gone)
    await works?.(app)

    const logged = []
    const speakers = () => {
      logged.push(...app.takeErrors())
      return new Set(logged.map((line) => /^\[(.+?)\] .* DSH lacks /.exec(line)?.[1] ?? line))
    }
    await expect.poll(speakers).toEqual(new Set(said))
    for (const line of logged) expect(line).toMatch(as)
    expect(new Set(logged).size).toBe(logged.length)

    if (said.length === 0 || hasNoSettings || works) return
    await app.openSettings(said[0])
    expect(await app.page.getByRole('dialog').locator('.q-faults').innerText()).toContain(
      `DSH lacks ${as}`,
    )
  })

  it('loads without React, where each plugin only says why it is absent', async () => {
    await openChatWithout('react')
    const errors = app.takeErrors()
    expect(errors).toHaveLength(ALL.length)
    for (const line of errors) expect(line).toMatch(/^\[@dsh-quintet\/.+\] did not load:.*react/)
  })

  it('names what the host lacks wherever a plugin is shown, and does not ask on each push', async () => {
    const { page } = app
    const value = [{ feature: 'hiding', missing: ['tools.restrict', 'tools.guard'] }]
    const asked = []
    await using _ = await page.route('**/quintet/*/host.faults?*', (route) => {
      asked.push(route.request().url())
      return route.fulfill({ json: { ok: true, value } })
    })
    const text = 'No tool is hidden. DSH lacks tools.restrict, tools.guard.'
    const shownIn = (selector) => page.locator(selector).getByText(text).waitFor()
    await openChatWithout()
    await openIris(app)
    await shownIn('.q-dialog')
    await button(page.getByRole('dialog'), 'Close').click()
    await showsPanel(app)
    await shownIn('.main-view')
    await shownIn('.panel')
    const before = asked.length
    await app.prompt(
      'Note it.',
      callTool('ink_loops', { action: 'add', type: 'promise', text: 'Pick a host' }),
    )
    await page.locator('.main-view').getByText('Pick a host').waitFor()
    expect(asked).toHaveLength(before)

    await app.openSettings('Insight Dock')
    await shownIn('[role=dialog]')
    await openChatWithout()
    await openPage(app, 'Genie')
    await shownIn('.page')
    await openChatWithout()
    await openPage(app, 'Mimir')
    await shownIn('.workbench')
    expect(app.takeErrors()).toEqual([])
  })
})

describeOn('Genie’s page', { needs: ['chromium'] }, (runtime) => {
  const name = join(ROOT, 'shared/testkit/patches/without.mjs')
  const rows = [{ insert: [{ id: 'without', name }] }]
  const dsh = sharedDsh(runtime, { ...withPlugins(['genie']), rows })
  const hostWithout = (members = '') => dsh().api.post(`/without?${members}`, {})

  it('says in Chinese what the host lacks, also when that is the login check', async () => {
    await using app = await WebApp.open(dsh(), { locale: 'zh-CN' })
    const alert = () => app.page.locator('.page').getByRole('alert').innerText()
    await hostWithout('agents.resume')
    await openPage(app, 'Genie')
    await expect.poll(alert).toContain('无法启动后台智能体。DSH 缺少 agents.resume。')

    await hostWithout('connection.admit&connection.requestRejection')
    await app.visit(dsh().url)
    await openPage(app, 'Genie')
    await expect.poll(alert).toMatch(/^插件无法验证登录状态.*DSH 缺少 connection.*请更新插件。$/)
    await app.page.goto('about:blank')
    await hostWithout()
    expect(app.takeErrors().filter((line) => !/503|WebSocket/.test(line))).toEqual([])
  })

  it('follows the plugin’s switch and DSH’s language, and finds nothing lacking', async () => {
    await using app = await WebApp.open(dsh())
    const { page } = app
    const entry = page.locator('.quintet-genie .q-icon')
    await button(page, 'Plugins').click()
    const card = page.getByRole('listitem').filter({ hasText: 'Genie' })
    await card.getByRole('switch', { checked: true }).click()
    await expect.poll(() => entry.count()).toBe(0)
    await card.getByRole('switch', { checked: false }).click()
    await expect.poll(() => entry.count()).toBe(1)
    await showsPage(app)

    await app.openSettings('General')
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /English/ })
      .click()
    await page.getByRole('menuitem', { name: '中文' }).click()
    await page.locator('.page').getByText('所有 Genie').waitFor()
    expect(await page.locator('.q-faults').count()).toBe(0)
  })
})
