import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { callPlugin, callTool, Dsh } from '@dsh-quintet/testkit'
import { BOTH_LINES, describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { paper, serveArxiv } from '../arxiv-server.ts'
import { call, mimirWith, note } from '../mimir.ts'
import { writeFiles } from '../paper.ts'

const REVIEWER = 'independent reviewer'
const issue = {
  severity: 'major',
  location: 'main.tex',
  problem: 'One run.',
  suggestion: 'Add seeds.',
}
const verdict = (verdict, issues = []) =>
  callTool('review_verdict', { verdict, issues, summary: 'Read.' })

describeOn(
  'from an idea to a reviewed paper',
  { lines: BOTH_LINES, needs: ['tex', 'sandbox'] },
  (runtime) => {
    let arxiv = null
    const dsh = sharedDsh(runtime, async () => {
      arxiv = await serveArxiv([paper(1), paper(2)])
      return mimirWith(arxiv, { reviewer: { maxRounds: 2, model: 'deepseek-v4-pro' } })
    })

    it('goes through every stage', async () => {
      const session = await dsh().session({ cwd: await dsh().workspace('my research') })
      const command = (line, ...replies) => session.turn(() => session.command(line), ...replies)
      const { first, results } = await command(
        '/research-idea Tides & ponds {{x}}',
        callTool('arxiv_search', { query: 'tidal ponds' }),
      )
      expect(JSON.stringify(first.parts)).toContain('IDEA_REPORT.md')
      expect(JSON.parse(results[0]).results).toMatchObject([
        { id: '2601.00001v1' },
        { title: 'Ponds, part 2' },
      ])
      const [project] = Object.values((await note(session, 'list', { table: 'projects' })).records)

      const idea = { title: 'Moon phase', hypothesis: 'The moon phase predicts pond depth.' }
      await note(session, 'fail_idea', {
        id: (await note(session, 'add_idea', idea)).id,
        reason: 'Rain dominates.',
      })
      expect(await note(session, 'add_idea', idea)).toContain('failed: Rain dominates.')
      expect(
        await note(session, 'add_idea', { ...idea, differs: 'Dry weeks only.' }),
      ).toMatchObject({ ok: true })

      await command(
        '/research-plan',
        callTool('wiki_note', { action: 'add_claim', text: 'Depth follows the moon.' }),
      )
      writeFiles(session.cwd, { 'out/run.csv': 'mae\n1.25\n' })
      const metric_sources = { mae: { path: 'out/run.csv', key: 'mae' } }
      const run = await note(session, 'add_experiment', {
        project_id: project.id,
        name: 'dry weeks',
        metric_sources,
      })
      const cited = await command(
        `/paper-write ${project.id}`,
        callTool('wiki_note', { action: 'cite', arxiv_id: 'arXiv:2601.00001' }),
      )

      const folder = join(session.cwd, '.research', project.paperDir)
      const read = (name) => readFileSync(join(folder, name), 'utf8')
      const draft = read('main.tex').replace(
        '\\section{Method}',
        `Error ${run.macros[0]} \\cite{${JSON.parse(cited.results[0]).key}}.`,
      )
      writeFiles(folder, { 'main.tex': draft })
      await command('/paper-write')
      expect(read('main.tex')).toBe(draft)
      expect(await call(session, 'latex_compile', { project_dir: folder })).toMatchObject({
        success: true,
        warnings: [],
      })

      arxiv.answers.push([200, readFileSync(join(folder, 'main.pdf'))])
      expect(
        (await call(session, 'paper_fetch', { arxiv_id: '2601.00002', page: 1 })).pages[0].text,
      ).toContain('Error 1.25 [1]')

      writeFiles(session.cwd, { 'out/run.csv': 'mae\n2\n' })
      writeFiles(folder, {
        'references.bib': read('references.bib').replace('Ponds, part 1', 'Invented'),
      })
      expect((await session.command('/paper-compile')).text).toMatch(
        /references\.bib:3: .*"Ponds, part 1".*run\.csv has changed/s,
      )
      expect(
        (await note(session, 'set_experiment', { id: run.id, refresh: true })).record.metrics,
      ).toEqual({ mae: 2 })

      const write = callTool('write', { file_path: join(folder, 'main.tex'), content: '' })
      dsh().model.aside(
        REVIEWER,
        write,
        callTool('read', { file_path: 'out/run.csv' }),
        verdict('WARN', [issue]),
        verdict('PASS'),
      )
      const revision = await command(`/research-review paper ${folder}/main.tex ${project.id}`)
      expect(JSON.stringify(revision.first.parts.slice(-2))).toContain('Add seeds.')
      const [asked] = dsh().model.marked(REVIEWER)
      expect(asked.tools.filter((name) => !/^(read|grep|glob)/.test(name))).toEqual([
        'review_verdict',
      ])
      expect([
        JSON.parse(asked.raw).model,
        JSON.stringify(asked.prompt).includes('Moon phase'),
      ]).toEqual(['deepseek-v4-pro', false])
      expect(read('main.tex')).toBe(draft)
      expect(await note(session, 'review', { scope: 'paper', paths: [folder] })).toMatchObject({
        verdict: 'PASS',
        roundsLeft: 1,
      })

      writeFiles(session.cwd, { 'out/run.csv': 'mae\n3\n' })
      const reviews = Object.values((await note(session, 'list', { table: 'reviews' })).records)
      expect(reviews.map(({ changedFiles }) => changedFiles)).toEqual([['out/run.csv'], []])

      const again = () => note(session, 'review', { scope: 'paper', paths: [folder] })
      dsh().model.aside(
        REVIEWER,
        verdict('GREAT'),
        'Looks fine.',
        'Really.',
        verdict('FAIL', [issue]),
      )
      expect(await again()).toContain('No round was used')
      expect(await again()).toMatchObject({ verdict: 'FAIL', roundsLeft: 0 })
      expect(await again()).toContain('has used its 2 review rounds')
      await callPlugin(dsh(), 'mimir', 'settings.edit', { key: 'reviewer.provider', value: 'fork' })
      expect(await again()).toContain('set reviewer.model')
    })
  },
)

describeOn('headless', { needs: ['sandbox'] }, (runtime) => {
  it('starts a project, has it reviewed and exports the wiki', async () => {
    await using dsh = await Dsh.install(runtime, {
      ...mimirWith(await serveArxiv()),
      profile: 'headless',
    })
    const cwd = await dsh.workspace()
    writeFiles(cwd, { 'notes.md': 'Ponds are wet.' })
    const steps = [
      { action: 'add_project', title: 'Ponds' },
      { action: 'review', scope: 'notes', paths: ['notes.md'] },
      { action: 'export', path: 'wiki.json' },
    ]
    dsh.model.aside(REVIEWER, verdict('WARN', [issue]))
    dsh.model.next(...steps.map((step) => callTool('wiki_note', step)))
    await dsh.headless('Do research.', cwd)
    expect(JSON.parse(readFileSync(join(cwd, 'wiki.json'), 'utf8')).tables).toMatchObject({
      projects: [{ title: 'Ponds', reviewRounds: 1 }],
      reviews: [{ verdict: 'WARN', issues: [issue] }],
    })
  })
})
