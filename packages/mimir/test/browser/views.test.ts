import { globSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { button, callTool } from '@dsh-quintet/testkit'
import { describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { unzip, zip } from '../../src/submission/zip.ts'
import { paper, serveArxiv } from '../arxiv-server.ts'
import { FAULTY, PREPRINT, WORKS } from '../audit/paper.ts'
import { mimirWith, note } from '../mimir.ts'
import { article, writeFiles } from '../paper.ts'
import { hit, work } from '../publishers.ts'
import { pdfOf } from '../reading/pdf.ts'
import { exportOf, NEWER, RUNS } from '../results/files.ts'
import { kept, PAPER, project } from './research.ts'
import { activeLine, editorOf, onDisk, openApp, openView, typeAfter } from './workbench.ts'

const SCRIPT = '<img src=x onerror="window.hasRun=true"><script>window.hasRun=true</script>'

describeOn('the workbench', { needs: ['chromium', 'tex', 'sandbox'] }, (runtime) => {
  let arxiv = null
  const dsh = sharedDsh(runtime, async () => {
    arxiv = await serveArxiv([paper(2, { title: `Ponds ${SCRIPT}` }), paper(1)], {
      works: [
        work('10.1000/peru', 'Ponds of <i>Peru</i>', { 'updated-by': [{ type: 'retraction' }] }),
      ],
      hits: [hit('conf/a/c', 'Ponds of Chad')],
    })
    return mimirWith(arxiv)
  })

  it('offers the first step in an empty workspace, and opens a paper in another', async () => {
    const other = await dsh().workspace('thesis')
    writeFiles(other, { 'text/thesis.tex': article('\\section{Elsewhere}') })
    await dsh().api.request('workspace', 'create', { path: other })
    await using app = await openApp(dsh(), null)
    const { page } = app
    const overview = await openView(app, 'Overview')
    await overview.getByRole('textbox').fill('Frost in ponds')
    dsh().model.next('Surveying.')
    await button(overview, 'Start a project').click()
    await page.getByText('Surveying.').waitFor()
    expect(JSON.stringify(dsh().model.steps().at(-1).parts)).toContain('IDEA_REPORT.md')

    await button(await openView(app, 'Paper'), 'Start the paper').click()
    expect(await editorOf(page).innerText()).toContain('\\title{Frost in ponds}')
    const [ignored] = globSync('.research/projects/*/paper/.gitignore', { cwd: app.cwd })
    expect(readFileSync(join(app.cwd, ignored), 'utf8')).toContain('*.aux\n')

    await page.getByRole('button', { name: /^Workspace: / }).click()
    await page.getByRole('menuitem', { name: 'thesis' }).click()
    await editorOf(page, 'thesis.tex').waitFor()
    await button(page, 'Compile').click()
    await page.getByRole('region', { name: 'PDF' }).getByText('Elsewhere').waitFor()
  })

  it('starts from a kit, checks and exports it, attaches another paper and removes it', async () => {
    await using app = await openApp(dsh(), null)
    const { page } = app
    const dialog = page.getByRole('dialog')
    const sample = article('\\maketitle TODO \\ref{none}', '\\title{T}\\author{Ada Nunez}')
    const buffer = await zip(new Map([['kit/conf.tex', Buffer.from(sample)]]))
    await button(await openView(app, 'Overview'), 'Start from a venue’s kit').click()
    await dialog
      .locator('[type=file]')
      .setInputFiles({ name: 'conf.zip', mimeType: 'application/zip', buffer })
    await dialog.getByLabel('Page limit').fill('8')
    await dialog.getByRole('switch').click()
    await button(dialog, 'Start the paper').click()
    await editorOf(page, 'conf.tex').waitFor()

    const view = await openView(app, 'Overview')
    await button(view, 'Check').click()
    await view.getByText('The limit is 8.').waitFor()
    expect(await view.innerText()).toMatch(
      /not ready to submit.*Fail\s*Anonymity.*Ada Nunez page 1/s,
    )
    await button(view, 'Export for arXiv').click()
    const download = page.waitForEvent('download')
    await view.getByRole('link', { name: 'Download' }).click()
    const files = await unzip('', readFileSync(await (await download).path()))
    expect([...files.keys()]).toEqual(['conf.tex'])

    writeFiles(app.cwd, { 'mine/main.tex': article('Mine', '\\title{My own}') })
    await button(view, 'Attach a paper').click()
    await dialog.getByRole('textbox').fill('mine')
    await button(dialog, 'Attach a paper').click()
    await editorOf(page).getByText('Mine').waitFor()
    await button(await openView(app, 'Overview'), 'Remove project').click()
    await button(dialog, 'Remove').click()
    await expect
      .poll(() =>
        view.getByRole('region', { name: 'Projects' }).getByRole('listitem').allInnerTexts(),
      )
      .toEqual([expect.stringContaining('conf')])
  })

  it('shows a project’s findings and reports, follows changes, and runs none of their script', async () => {
    const report = `# Hostile\n\n${SCRIPT}\n\n![a](${arxiv.url}/a.png) ![b][c] [d](javascript:alert(1))\n\n[c]: ${arxiv.url}/b.png\n`
    await using app = await openApp(dsh(), { '.research/projects/ponds/EXPERIMENT_LOG.md': report })
    const view = await openView(app, 'Overview')
    const part = (name) => view.getByRole('region', { name })
    expect(await part('Projects').innerText()).toMatch(/depth of ponds\s+Writing.*seepage\s+Plan/s)
    await button(part('Claims'), 'Invalidated 1').click()
    expect(await part('Claims').getByRole('listitem').allInnerTexts()).toEqual([
      expect.stringContaining('Wind matters.'),
    ])
    expect(await part('Live ideas').innerText()).toMatch(/Active\s+Soil type/)
    expect(await part('Failed ideas').innerText()).toContain('Rain dominates.')
    expect(await part('Reviews').innerText()).toMatch(
      /Needs work.*One season only\..*Add a winter\./s,
    )
    expect(await part('Reviews').innerText()).not.toContain('Stale')
    writeFiles(app.cwd, { [`${PAPER}/sections/method.tex`]: 'Changed.' })
    await part('Reviews').getByText('Stale').waitFor()

    await part('Reports').getByRole('cell', { name: 'Bucket' }).waitFor()
    await button(part('Reports'), 'Experiment log').click()
    await part('Reports').getByRole('heading', { name: 'Hostile' }).waitFor()
    expect(await part('Reports').locator('img, script, [href^=javascript]').count()).toBe(0)
  })

  it('searches, imports, annotates, filters and cites, and follows a subscription', async () => {
    await using app = await openApp(dsh())
    const { page } = app
    await openView(app, 'Paper')
    await typeAfter(editorOf(page), 'Rainfall', '~')
    await button(page, 'references.bib').click()
    await typeAfter(editorOf(page, 'references.bib'), 'year', ', note = {Unsaved}')
    const view = await openView(app, 'Literature')
    const row = (text) => view.locator('.rows > li', { hasText: text })
    await button(view, 'Search papers').click()
    await view.getByRole('textbox').fill('ponds')
    await button(view, 'Search').click()
    await button(row('part 1'), 'Import').click()
    await row('part 1').getByText('In the library').waitFor()
    expect(await row('2601.00002').innerText()).toContain(SCRIPT)
    expect(await row('Peru').innerText()).toMatch(/^Ponds of Peru\s+Retracted.*Journal of Ponds/s)
    expect(await row('Peru').getByRole('link').getAttribute('href')).toBe(
      'https://doi.org/10.1000/peru',
    )
    await button(row('Chad'), 'Import').click()
    await row('Chad').getByText('In the library').waitFor()

    await button(view, 'Library').click()
    await button(row('Ponds, part 1'), 'Notes and tags').click()
    await page.getByLabel('Notes', { exact: true }).fill('Uses buoys.')
    await page.getByLabel('Tags, separated').fill('floats， to read,')
    await button(page.getByRole('dialog'), 'Save').click()
    await view.getByRole('searchbox').fill('BUOY')
    await expect
      .poll(() => row('').allInnerTexts())
      .toEqual([expect.stringMatching(/Uses buoys\.\s+floats\s*to read/)])
    await button(view, 'Cite').click()
    await button(view, 'Insert the citation').click()
    await expect.poll(() => editorOf(page).innerText()).toContain('of it.~\\cite{okoro2026ponds}')
    expect(onDisk(app, 'references.bib')).toMatch(/Unsaved.*@misc\{okoro2026ponds,/s)

    await openView(app, 'Literature')
    await button(view, 'Subscriptions').click()
    await view.getByRole('textbox').fill('pond ice')
    await button(view, 'Subscribe').click()
    await view.getByText(/^Checked/).waitFor()
    arxiv.papers.unshift(paper(3))
    await button(view, 'Check now').click()
    await button(row('part 3'), 'Import').click()
    await view.getByText('0 new').waitFor()
    await button(view, 'Delete').click()
    await button(page.getByRole('dialog'), 'Delete').click()
    await view.getByText('No subscription.').waitFor()
    await button(view, 'Library').click()
    await button(row('Ponds, part 1'), 'Remove').click()
    await button(page.getByRole('dialog'), 'Remove').click()
    await row('Ponds, part 1').waitFor({ state: 'detached' })
    expect(await page.evaluate('window.hasRun')).toBeUndefined()
  })

  it('draws one page of 10,000 papers', async () => {
    const papers = Array.from({ length: 10_000 }, (_, index) =>
      kept(index + 1, { tags: [`t${index % 2}`] }),
    )
    await using app = await openApp(dsh(), {}, { papers })
    const view = await openView(app, 'Literature')
    await button(view, 'Next page').click()
    await view.getByText('26–50 of 10,000').waitFor()
    expect(await view.locator('.rows > li').count()).toBe(25)
    await view.getByRole('button', { name: /^Tag: / }).click()
    await app.page.getByRole('menuitem', { name: 't1' }).click()
    await view.getByRole('searchbox').fill('emile 2501.0777')
    await expect.poll(() => view.locator('.rows > li').count()).toBe(5)
  })

  it('refreshes runs from their files, and shows old and new values', async () => {
    const files = { 'w.csv': exportOf(...RUNS), 's0.json': '{"f1":2}', 's1.json': '{"f1":4}' }
    await using app = await openApp(dsh(), files, { experiments: [] })
    const session = await dsh().session({ cwd: app.cwd })
    await note(session, 'import', { project_id: 'ponds', path: 'w.csv', keys: ['eval/acc'] })
    const metric_sources = { f1: { path: 's*.json', key: 'f1' } }
    await note(session, 'add_experiment', { project_id: 'ponds', name: 'seeds', metric_sources })
    const view = await openView(app, 'Experiments')
    await view.getByText('± 1.4142 (n = 2)').waitFor()

    const later = exportOf(NEWER, RUNS[1].replace('0.64', '0.66'))
    writeFiles(app.cwd, { 's2.json': '{"f1":9}', 'w.csv': later })
    await expect.poll(() => view.getByText('File changed').count()).toBe(3)
    await button(view, 'Refresh').click()
    const shown = await app.page.getByRole('dialog', { name: /^Refreshed/ }).innerText()
    expect(shown).toContain('deep\teval/acc\t0.64\t0.66')
    expect(shown).toContain('3 ± 1.4142 (n = 2)\t5 ± 3.6056 (n = 3)')
    expect(shown).toMatch(/wide · eval\/acc\s+This run’s row is no longer in w\.csv/)
    await button(app.page, 'Done').click()
    await expect.poll(() => view.getByText('File changed').count()).toBe(1)
  })

  it('sorts and charts runs, and puts a table and a figure of them in a section’s file', async () => {
    await using app = await openApp(dsh())
    await button(await openView(app, 'Paper'), 'Method').click()
    const view = await openView(app, 'Experiments')
    const names = () => view.locator('tbody td:nth-child(2)').allInnerTexts()
    await button(view, 'mae').click()
    expect(await names()).toEqual(['leaky bucket', '[wind] & 50%', 'persistence'])
    await button(view, 'bias').click()
    await button(view, 'bias').click()
    expect(await names()).toEqual(['leaky bucket', 'persistence', '[wind] & 50%'])
    const [above, below] = await Promise.all(
      (await view.locator('.bar').all()).map((bar) => bar.boundingBox()),
    )
    expect(below.width / above.width).toBeCloseTo(2.5, 1)
    expect(below.x + below.width).toBeCloseTo(above.x, 0)

    for (const name of ['leaky bucket', '[wind] & 50%'])
      await view.getByLabel(`Select ${name}`).check()
    await button(view, 'LaTeX table').click()
    await app.page.getByRole('button', { name: /^Decimals of mae/ }).click()
    await app.page.getByRole('menuitem', { name: 'Decimals: 1' }).click()
    const cell = '\\metric[1,best=low]{leaky-bucket}{mae}'
    await expect.poll(() => app.page.getByRole('dialog').innerText()).toContain(cell)
    await button(app.page, 'Insert into the paper').click()
    const method = editorOf(app.page, 'sections/method.tex')
    await expect.poll(() => method.innerText()).toContain(cell)
    await expect.poll(() => onDisk(app, 'main.tex')).toContain('\\usepackage{booktabs}')
    await button(app.page, 'Compile').click()
    const pdf = app.page.getByRole('region', { name: 'PDF' })
    await expect
      .poll(() => pdf.innerText())
      .toMatch(/leaky bucket\s+0\.500\s+3\.3\s+\[wind\] & 50%\s+–\s+9\.0/)
    expect(await pdf.innerText()).not.toContain('persistence')

    await openView(app, 'Experiments')
    await view.getByLabel('Select persistence').check()
    await button(view, 'Figure').click()
    const dialog = app.page.getByRole('dialog')
    await button(dialog, 'Curve').click()
    await button(dialog, 'Draw').click()
    await dialog.getByText('so it has no curve').waitFor()
    await button(dialog, 'Comparison').click()
    await button(dialog, 'Draw').click()
    await button(dialog, 'Insert into the paper').click()
    await expect.poll(() => method.innerText()).toContain('{figures/bias-bars.pdf}')
    await button(app.page, 'Compile').click()
    await expect.poll(() => pdf.innerText()).toMatch(/persistence\s+−\s*1\.25/)
  })

  it('exports, previews an import, and offers the original’s store', async () => {
    const tables = {
      projects: { old: project('old', 'From before') },
      papers: { a: kept(1), b: kept(7) },
    }
    const store = { unit: { name: 'research_wiki', version: 2 }, tables }
    writeFiles(dsh().home, { 'storages/research_wiki.json': JSON.stringify(store) })
    await using app = await openApp(dsh())
    const { page } = app
    const view = await openView(app, 'Data')
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      button(view, 'Download').click(),
    ])
    expect(download.suggestedFilename()).toMatch(/^mimir-wiki-\d{8}\.json$/)
    const exported = readFileSync(await download.path())
    const papersRow = () =>
      page
        .getByRole('row', { name: /^Papers/ })
        .getByRole('cell')
        .allInnerTexts()
    const wiki = () => readFileSync(join(app.cwd, '.research/wiki.jsonl'), 'utf8')

    await button(view, 'Preview').click()
    await expect.poll(papersRow).toEqual(['Papers', '1', '–', '1', '1'])
    expect(wiki()).not.toContain('From before')
    await button(page.getByRole('dialog'), 'Import').click()
    await view.getByText('Rows imported: 2.').waitFor()

    const choose = (buffer) =>
      view
        .locator('[type=file]')
        .setInputFiles({ name: 'a.json', mimeType: 'application/json', buffer })
    await choose(exported.subarray(0, 99))
    await view.getByText('Nothing was imported from a.json').waitFor()
    await choose(Buffer.concat([Buffer.from('\ufeff'), exported]))
    await button(page, 'Replace').click()
    await expect.poll(papersRow).toEqual(['Papers', '–', '2', '–', '1'])
    await button(page, 'Replace the wiki').click()
    await view.getByText('before-replace').waitFor()
    expect(await (await openView(app, 'Overview')).innerText()).not.toContain('From before')
  })

  it('opens a library paper, and makes a selection a note with its page', async () => {
    const pdf = pdfOf(
      ['Rain.'],
      ['Ice.', 'Frost slows evapo-', 'ration in ponds.', 'Snow.'],
      ['Wind.'],
    )
    const papers = [kept(1, { files: ['a.pdf'], notes: 'Ours. See [p. 2]' })]
    await using app = await openApp(dsh(), { 'a.pdf': pdf }, { papers })
    const { page } = app
    const view = await openView(app, 'Literature')
    await button(view, 'Read').click()
    await view.getByText('1 / 3').waitFor()
    await button(view, 'p. 2').click()
    await view.getByText('2 / 3').waitFor()
    await view.getByText('ration in ponds.').waitFor()
    const [from, to] = await Promise.all(
      ['Frost slows', 'ration in ponds.'].map((text) => view.getByText(text).boundingBox()),
    )
    // From the margin before the first line to the blank after the second.
    await page.mouse.move(from.x - 8, from.y + from.height / 2, { steps: 2 })
    await page.mouse.down()
    await page.mouse.move(to.x + to.width + 40, to.y + to.height / 2, { steps: 8 })
    await page.mouse.up()
    await view.getByRole('textbox', { name: 'Your comment' }).fill('Check this.')
    await button(view, 'Save note on page 2').click()
    await view.locator('.page-notes', { hasText: 'Check this.' }).waitFor()
    await button(view, 'Back to the library').click()
    await expect
      .poll(() => view.locator('.notes').innerText())
      .toBe('Ours. See [p. 2]\n\n[p. 2] “Frost slows evaporation in ponds.”\nCheck this.')
  })

  it('shows search and compile results as cards in the chat', async () => {
    await using app = await openApp(dsh(), { [`${PAPER}/main.tex`]: article('\\broken') })
    const { page } = app
    const held = Promise.withResolvers()
    const search = callTool('arxiv_search', { query: '2601.00001' })
    await app.send('Look.', search, callTool('latex_compile'), () => held.promise)
    const card = (name) => page.getByRole('region', { name })
    await button(card('Search papers'), 'Import').click()
    await card('Search papers').getByText('In the library').waitFor()
    await expect
      .poll(() => card('Compile the paper').innerText())
      .toMatch(/Does not compile.*main.tex:4 Undefined/s)
    held.resolve({ text: 'It is broken.' })
    await button(page.locator('[data-turn-tail]'), 'Open the paper').click()
    await page.locator('.cm-lint-marker-error').waitFor()
  })

  it('audits a paper, opens a row’s line and its entry, and notices an edit', async () => {
    arxiv.papers.push(PREPRINT)
    arxiv.crossref.works.push(...WORKS)
    await using app = await openApp(dsh(), FAULTY)
    const { page } = app
    await (await openView(app, 'Paper')).getByText('Audit', { exact: true }).click()
    const pane = page.getByRole('region', { name: 'Audit' })
    const held = Promise.withResolvers()
    await page.route('**/mimir/audit', (route) => held.promise.then(() => route.continue()))
    await button(pane, 'Run audit').click()
    // So that a second click starts no other.
    await expect.poll(() => button(pane, 'Run audit').isDisabled()).toBe(true)
    held.resolve()
    await button(pane, 'references.bib:2').click()
    await expect.poll(() => activeLine(page)).toContain('@article{tides')
    await pane.getByRole('button', { name: /no source 99.9%/ }).click()
    await expect.poll(() => activeLine(page)).toContain('We reach 99.9')

    await page.keyboard.type('% ')
    await pane.getByText('changed since this audit').waitFor()
    await button(pane, 'Run audit').click()
    await pane.getByText('5 problems').waitFor()
    await pane.getByRole('button', { name: /no evidence/ }).click()
    await page.getByRole('tabpanel', { name: 'Overview' }).getByText('One constant').waitFor()
  })
})
