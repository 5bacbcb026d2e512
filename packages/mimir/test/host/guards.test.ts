import { hash } from 'node:crypto'
import {
  cpSync,
  existsSync,
  mkdtempDisposableSync,
  realpathSync,
  statSync,
  symlinkSync,
} from 'node:fs'
import { basename, join } from 'node:path'
import { withLock } from '@dsh-quintet/kit/files'
import { actAsUser, callPlugin, callTool } from '@dsh-quintet/testkit'
import { describeOn, sharedDsh } from '@dsh-quintet/testkit/vitest'
import { execa } from 'execa'
import { expect, it } from 'vitest'
import { paper, serveArxiv } from '../arxiv-server.ts'
import { call, mimirWith, note } from '../mimir.ts'
import { article, writeFiles } from '../paper.ts'

const SAMPLE = join(import.meta.dirname, '../fixtures/formats/original/mimir-wiki-v2.json')

describeOn('Mimir’s guards', { needs: ['tex', 'sandbox'] }, (runtime) => {
  const dsh = sharedDsh(runtime, async () => mimirWith(await serveArxiv([paper(1)])))
  const set = (key, value) => callPlugin(dsh(), 'mimir', 'settings.edit', { key, value })
  const reset = (key) => callPlugin(dsh(), 'mimir', 'settings.reset', { key })
  const compile = (session, input) => call(session, 'latex_compile', { project_dir: '.', ...input })

  it('runs no latexmkrc or shell escape that the user declines, whatever the page’s settings say', async () => {
    using _ = await actAsUser(dsh().api, { answer: () => 'Compile without it' })
    const session = await dsh().session()
    writeFiles(session.cwd, {
      'my paper.tex': article('\\immediate\\write18{touch escaped}A', '\\usepackage[T1]{fontenc}'),
      latexmkrc: 'system("touch escaped");',
    })
    await set('latex.allowLatexmkrc', true)
    await set('latex.allowShellEscape', true)
    const both = [
      callTool('latex_compile', { project_dir: '.' }).calls[0],
      callTool('latex_compile', { project_dir: 'my paper.tex' }).calls[0],
    ]
    const { results } = await session.prompt('Compile twice.', { calls: both })
    expect(results.map((text) => JSON.parse(text).pdf)).toEqual(['my paper.pdf', 'my paper.pdf'])
    expect(existsSync(join(session.cwd, 'escaped'))).toBe(false)
    await expect(set('latex.engine', '/usr/bin/latexmk')).rejects.toThrow('only in the profile')
    await expect(set('latex.engine', 'pdftex')).rejects.toThrow('must be one of')
    await expect(set('workspaceDir', '../elsewhere')).rejects.toThrow('inside the workspace')
    // As the first release stored it.
    const edits = { version: 1, values: { 'latex.engine': '/usr/bin/latexmk' } }
    writeFiles(dsh().home, { 'quintet/mimir/settings/web.json': JSON.stringify(edits) })
    expect(await compile(session)).toContain('only in the profile')
    await reset('latex.engine')
  })

  it('asks before a latexmkrc or shell escape, and again after a change', async () => {
    using user = await actAsUser(dsh().api, { answer: () => 'Allow' })
    const session = await dsh().session()
    const paperWith = (prose) => article(`\\immediate\\write18{touch escaped}${'\n'}${prose}`)
    writeFiles(session.cwd, {
      'src/main.tex': paperWith('A'),
      'src/latexmkrc': "$out_dir = '../build';",
    })
    const compileSource = () => compile(session, { project_dir: 'src' })
    expect(await compileSource()).toMatchObject({ pdf: 'build/main.pdf', pages: 1, warnings: [] })
    expect(user.questions.map(({ detail }) => detail)).toEqual([
      expect.stringContaining('../build'),
      expect.stringContaining('touch escaped'),
    ])
    expect(existsSync(join(session.cwd, 'src/escaped'))).toBe(true)
    writeFiles(session.cwd, {
      'src/main.tex': paperWith('\\oops B'),
      'src/latexmkrc': "$out_dir = 'out';",
    })
    expect(await compileSource()).toMatchObject({
      best_effort_pdf: 'src/out/main.pdf',
      errors: [{ file: 'main.tex', path: 'src/main.tex', line: 5 }],
    })
    expect(user.questions.slice(2)).toMatchObject([
      { question: expect.stringContaining('latexmkrc') },
    ])
  })

  it('refuses paths and links that leave the workspace, and writes nothing when read-only', async () => {
    const [session, outside] = [await dsh().session(), await dsh().workspace()]
    writeFiles(outside, { 'main.tex': article('A') })
    writeFiles(session.cwd, { 'main.tex': article('A') })
    expect(await compile(session, { project_dir: outside })).toContain('is outside')
    expect(await note(session, 'export', { path: '../wiki.json' })).toContain('is outside')
    symlinkSync(outside, join(session.cwd, 'link'))
    expect(await call(session, 'latex_compile', {})).toMatchObject({ pdf: 'main.pdf' })
    expect(await note(session, 'review', { scope: 'x', paths: ['link/main.tex'] })).toContain(
      'is a link',
    )
    await session.command('/permission read-only')
    expect(await note(session, 'add_claim', { text: 'A' })).toContain('read-only')
    expect(await note(session, 'list')).toMatchObject({ counts: { claims: 0 } })
  })

  it('reads the whole workspace from a paper’s folder, and withholds a file outside it', async () => {
    const session = await dsh().session()
    const main = article('\\input{../macros}\\IfFileExists{/dev/null}{\\name}{\\undefined}')
    writeFiles(session.cwd, { 'macros.tex': '\\def\\name{Heron}', 'paper/main.tex': main })
    const input = { project_dir: 'paper' }
    expect(await compile(session, input)).toMatchObject({ success: true, pages: 1, warnings: [] })

    // The sandbox would hide one under /tmp.
    using outside = mkdtempDisposableSync('/var/tmp/quintet-')
    writeFiles(outside.path, { 'diary.tex': '\\errmessage{purple otter}' })
    writeFiles(session.cwd, { 'paper/main.tex': article(`\\input{${outside.path}/diary}`) })
    const result = JSON.stringify(await compile(session, input))
    expect(result).toContain('diary.tex')
    expect(result).not.toContain('otter')
  })

  it('compiles a new project’s template as it is, with its title as text', async () => {
    const session = await dsh().session()
    const { id } = await note(session, 'add_project', { title: '50% of R&D_costs \\input{x}' })
    await note(session, 'set_project', { id, stage: 'writing' })
    expect(await call(session, 'latex_compile', {})).toMatchObject({ success: true, errors: [] })
  })

  it('leaves no TeX running after the time limit', async () => {
    const session = await dsh().session()
    writeFiles(session.cwd, { 'endless-loop.tex': article('\\def\\a{\\a}\\a') })
    await set('latex.timeoutMs', 2_000)
    expect(await compile(session)).toContain('stopped after 2 s')
    await reset('latex.timeoutMs')
    await expect
      .poll(async () => (await execa`ps -eo args`).stdout)
      .not.toContain('endless-loop.tex')
  })

  it.each([
    ['main.log', '\\def\\a{\\wlog{\\long@line}\\a}\\a'],
    [
      'notes.txt',
      '\\newwrite\\o\\immediate\\openout\\o=notes.txt \\def\\a{\\immediate\\write\\o{\\long@line}\\a}\\a',
    ],
  ])('stops a macro that fills %s, and names the cause', async (file, loop) => {
    const session = await dsh().session()
    const line = `\\makeatletter\\def\\long@line{${'again and '.repeat(500)}}`
    writeFiles(session.cwd, { 'main.tex': article(loop, line) })
    expect(await compile(session)).toMatch(
      new RegExp(`${file} grew past 32 MiB.*calls itself.*again and again`),
    )
    const left = statSync(join(session.cwd, file), { throwIfNoEntry: false })?.size ?? 0
    expect(left).toBeLessThanOrEqual(2 ** 20)
  })

  it('shows and cancels a wait for another DSH’s compile', async () => {
    const session = await dsh().session()
    writeFiles(session.cwd, { 'main.tex': article('A') })
    const ask = (name) =>
      callPlugin(dsh(), 'mimir', name, { workspace: session.cwd, main: 'main.tex' })
    const folder = realpathSync(session.cwd)
    const name = `${basename(folder).replace(/[^\p{L}\p{N}]+/gu, '-')}-${hash('sha256', folder).slice(0, 16)}`
    await withLock(join(dsh().home, 'quintet/mimir/compiles', `${name}.jsonl`), async () => {
      const compiling = compile(session)
      await expect
        .poll(async () => (await ask('build')).progress?.step, { timeout: 20_000 })
        .toBe('waiting')
      await ask('cancel')
      expect(await compiling).toContain('cancelled the compile')
    })
  })

  it('keeps the wiki through git stash and git clean, tells of it, and wipes it on request', async () => {
    const session = await dsh().session()
    const git = (line) =>
      execa('git', ['-c', 'user.name=A', '-c', 'user.email=a@example.org', ...line.split(' ')], {
        cwd: session.cwd,
      })
    const home = () => callPlugin(dsh(), 'mimir', 'home', { workspace: session.cwd })
    await git('init')
    await git('commit --allow-empty -m first')
    await note(session, 'add_claim', { text: 'A' })
    await git('stash -u')
    expect((await note(session, 'add_claim', { text: 'B' })).warning).toContain('git stash pop')
    await git('stash pop')
    expect(await note(session, 'add_claim', { text: 'C' })).not.toHaveProperty('warning')
    await git('clean -xfd')
    expect(await note(session, 'list')).toMatchObject({
      counts: { claims: 3 },
      warning: expect.stringContaining('copy under the DSH home'),
    })
    await expect.poll(async () => (await home()).notice?.kind, { timeout: 20_000 }).toBe('restored')
    expect((await session.command('/research-wipe')).text).toContain('add --confirm')
    await session.command('/research-wipe --confirm')
    expect(await home()).toMatchObject({ isEmpty: true })
    expect(await home()).not.toHaveProperty('notice')
  })

  it('copies a wiki that came between two turns before a tool can delete it', async () => {
    const [author, session] = [await dsh().session(), await dsh().session()]
    await note(author, 'add_claim', { text: 'A' })
    await session.prompt('Hello.', 'Done.')
    cpSync(join(author.cwd, '.research'), join(session.cwd, '.research'), { recursive: true })
    await session.callTool('bash', { command: 'rm -r .research', description: 'Clean up' })
    expect(await note(session, 'list')).toMatchObject({ counts: { claims: 1 } })
  })

  it('imports, pages, searches, edits, replaces only when confirmed, and restores its backup', async () => {
    const session = await dsh().session()
    const run = async (line) => (await session.command(line)).text
    await run('/research-export "empty wiki.json"')
    cpSync(SAMPLE, join(session.cwd, 'old wiki.json'))
    expect(await run('/research-import old wiki.json')).toContain('servers: 2 imported')
    expect(await note(session, 'list', { table: 'papers', limit: 2 })).toMatchObject({
      total: 3,
      next_offset: 2,
    })
    expect((await note(session, 'search', { query: '风雨噪声' })).results[0].id).toBe('cs/9999001')
    const rating = {
      arxiv_id: '2699.00011',
      tags: ['key'],
      relevance_score: 8,
      project_id: '5b0e7c1a',
    }
    expect((await note(session, 'set_paper', rating)).record).toMatchObject({
      tags: ['key'],
      pdfPath: 'papers/2699.00011v2.pdf',
    })
    expect(await note(session, 'set_project', { id: '5b0e7c1a', paper_dir: '../x' })).toContain(
      'inside the research folder',
    )
    const { dedup_key } = await note(session, 'add_evidence', {
      rel: 'supports',
      src: 'a',
      dst: 'b',
    })
    await note(session, 'retract_evidence', { dedup_key })
    expect((await note(session, 'list', { table: 'evidence' })).total).toBe(0)

    expect(await note(session, 'import', { path: 'empty wiki.json', mode: 'replace' })).toContain(
      'confirmReplace',
    )
    const [, backup] = /is in (.+)/.exec(
      await run('/research-import "empty wiki.json" --replace --confirm'),
    )
    expect(backup.startsWith(dsh().home)).toBe(true)
    expect(await run(`/research-import ${backup}`)).toContain('papers: 3 imported')
    expect(await run('/research-subscriptions add tidal ponds')).toBe('tidal ponds: 0 new')
    expect(await run('/research-subscriptions remove Tidal Ponds')).toContain(
      'There is no subscription',
    )
  })
})
