import { hash } from 'node:crypto'
import { cpSync, existsSync, readdirSync, readFileSync, renameSync } from 'node:fs'
import { join } from 'node:path'
import { scratchFolder } from '@dsh-quintet/testkit/vitest'
import { expect, it } from 'vitest'
import { openPaper } from '../../src/latex/folder.ts'
import { adoptPaper, choosePaper } from '../../src/projects/attach.ts'
import { startFromKit } from '../../src/projects/kit.ts'
import { projectOfMetrics } from '../../src/projects/metrics-owner.ts'
import { addProject, enterStage, foldersOf, hasOwnPaper } from '../../src/projects/projects.ts'
import { zip } from '../../src/submission/zip.ts'
import { followMove } from '../../src/wiki/moved.ts'
import { removePaper, removeProject } from '../../src/wiki/removal.ts'
import { Wiki } from '../../src/wiki/wiki.ts'
import { Workspace } from '../../src/workspace.ts'
import { article, storageFor, workspaceWith, writeFiles } from '../paper.ts'

function researchWith(files = {}) {
  const workspace = workspaceWith(files)
  return { workspace, wiki: new Wiki(workspace, storageFor(workspace)) }
}
const zipOf = (files) =>
  zip(new Map(Object.entries(files).map(([name, text]) => [name, Buffer.from(text)])))
const patched = (bytes, from, to) =>
  Buffer.from(bytes.toString('latin1').replaceAll(from, to), 'latin1')
const run = (projectId, name) => ({
  id: name,
  projectId,
  name,
  status: 'success',
  metrics: { mae: 1 },
  updatedAt: '',
})

it.each([
  ['paper', 'paper/thesis.tex'],
  ['./my paper/', 'my paper/src/a.tex'],
  ['.', 'main.tex'],
  ['paper/b.tex', 'paper/b.tex'],
])('attaches %s where it is, and writes nothing beside it', async (given, main) => {
  const research = researchWith({ [main]: article('A', '\\title{On \\emph{ponds}\\thanks{x}}') })
  const project = await enterStage(research, await adoptPaper(research, given), 'writing')
  const paper = await choosePaper(research, {})
  expect([project.title, research.workspace.name(join(paper.folder, paper.main))]).toEqual([
    'On ponds',
    main,
  ])
  const all = readdirSync(research.workspace.root, { recursive: true })
  expect(all.filter((name) => /\.(tex|bib)$/.test(name))).toEqual([join(main)])
  expect((await adoptPaper(research, given)).id).toBe(project.id)
})

it('gives a paper to the project that needs one, and takes none from a project', async () => {
  const research = researchWith({
    'a/main.tex': article('A'),
    'b/x.tex': article('X'),
    'b/y.tex': article('Y'),
  })
  const { id } = await enterStage(research, await addProject(research.wiki, 'Ponds'), 'writing')
  expect((await adoptPaper(research, 'a')).id).toBe(id)
  await expect(adoptPaper(research, 'b')).rejects.toThrow('b/x.tex, b/y.tex')
  await expect(adoptPaper(research, 'typo')).rejects.toMatchObject({ code: 'notFound' })
  await expect(adoptPaper(research, '../..')).rejects.toMatchObject({ code: 'invalidDir' })
  expect((await adoptPaper(research, 'b/y.tex')).id).not.toBe(id)
})

it('finds the project of a loose paper’s metrics among several', async () => {
  const load = '\\input{mimir-metrics}'
  const { workspace, wiki } = researchWith({
    'a/main.tex': article('\\metric{dry}{mae}', load),
    'b/main.tex': article('B', load),
  })
  const [dry, wet] = [await addProject(wiki, 'Dry'), await addProject(wiki, 'Wet')]
  await wiki.write(() => [{ experiments: [run(dry.id, 'dry'), run(wet.id, 'wet')] }, null])
  const contents = await wiki.contents()
  const owner = (path) =>
    projectOfMetrics(workspace, contents, openPaper(workspace, workspace.path(path)))
  expect([(await owner('a')).id, await owner('b')]).toEqual([dry.id, undefined])
  expect(workspace.stamp('b/mimir-metrics.tex')).toBeDefined()
})

it('removes a project with its runs, and a paper in any version, also from the search', async () => {
  const { wiki } = researchWith()
  const [gone, kept] = [await addProject(wiki, 'Ponds'), await addProject(wiki, 'Lakes')]
  const paper = {
    arxivId: '2601.00001v2',
    title: 'Ponds',
    authors: [],
    summary: '',
    url: '',
    notes: '',
    addedAt: '',
  }
  await wiki.write(() => [
    { papers: [paper], experiments: [run(gone.id, 'a'), run(kept.id, 'b')] },
    null,
  ])
  expect(await (await wiki.contents()).search('ponds', 5)).toHaveLength(2)
  expect(readFileSync(await removeProject(wiki, gone.id), 'utf8')).toContain(gone.id)
  await removePaper(wiki, '2601.00001')
  const contents = await wiki.contents()
  expect(await contents.search('ponds', 5)).toEqual([])
  expect([...contents.all('projects'), ...contents.all('experiments')].map(({ id }) => id)).toEqual(
    [kept.id, 'b'],
  )
  await expect(removePaper(wiki, '2601.00001')).rejects.toMatchObject({ code: 'rowNotFound' })
})

it('follows a renamed workspace, and not a copied one', async () => {
  const [home, parent] = [scratchFolder(), scratchFolder()]
  const folderOf = (store, path) => join(home, store, hash('sha1', path))
  async function open(name, work = (wiki) => wiki.read()) {
    const workspace = new Workspace(join(parent, name), '.research')
    const [copies, backups] = ['copies', 'backups'].map((store) =>
      folderOf(store, workspace.research),
    )
    await work(new Wiki(workspace, { ...storageFor(workspace), copies, backups }))
    await followMove(workspace, folderOf)
    return { copies, backups, versions: folderOf('versions', workspace.path('a.tex')) }
  }
  writeFiles(parent, { 'old/a.tex': '' })
  const old = await open('old', (wiki) => addProject(wiki, 'Ponds'))
  for (const folder of [old.backups, old.versions]) writeFiles(folder, { kept: '' })
  cpSync(join(parent, 'old'), join(parent, 'twin'), { recursive: true })
  expect(existsSync((await open('twin')).backups)).toBe(false)
  renameSync(join(parent, 'old'), join(parent, 'new'))
  await expect(open('old')).rejects.toThrow('renamed or moved')
  const { backups, versions } = await open('new')
  expect([readdirSync(backups), readdirSync(versions)]).toEqual([['kept'], ['kept']])
  expect(Object.values(old).filter(existsSync)).toEqual([])
})

const KIT = {
  'conf/conf.cls': '',
  'conf/samples/conf.tex': article('Sample'),
  'conf/samples/conf.pdf': '',
  'conf/samples/.latexmkrc': '',
  'conf/samples/.DS_Store': '',
  'conf/samples/rebuttal.tex': article('No'),
  '__MACOSX/._conf': '',
}

it.each(['zip', 'folder'])(
  'starts from a kit in a %s, in place of the blank template only',
  async (kind) => {
    const research = researchWith(kind === 'zip' ? { 'conf.zip': await zipOf(KIT) } : KIT)
    const blank = await enterStage(research, await addProject(research.wiki, 'Ponds'), 'writing')
    const path = kind === 'zip' ? 'conf.zip' : 'conf'
    const project = await startFromKit(research, { path })
    expect(project).toMatchObject({
      id: blank.id,
      entryFile: 'conf.tex',
      submission: { name: 'conf' },
    })
    expect(readdirSync(foldersOf(research.workspace, project).paper)).toEqual([
      '.latexmkrc',
      'conf.cls',
      'conf.tex',
      'rebuttal.tex',
    ])
    await expect(startFromKit(research, { path, projectId: blank.id })).rejects.toMatchObject({
      code: 'paperExists',
    })
  },
)

it('refuses a bad zip with the reason, and leaves nothing behind', async () => {
  const research = researchWith()
  const good = await zipOf({ 'main.tex': article('A'), 'xx/a.sty': 'x'.repeat(1_000) })
  const withField = (offset, value) => {
    const bytes = Buffer.from(good)
    bytes.writeUInt32LE(value, bytes.lastIndexOf('PK\x01\x02') + offset)
    return bytes
  }
  const [CRC, SIZE, MODE] = [16, 24, 38]
  for (const [bytes, code] of [
    ...['../', '..\\', '/x/', 'C:/'].map((start) => [patched(good, 'xx/', start), 'zipLeaves']),
    [withField(MODE, 0o120777 * 2 ** 16), 'zipLeaves'],
    [withField(SIZE, 2 ** 30), 'zipTooLarge'],
    [withField(SIZE, 10), 'notAZip'],
    [withField(CRC, 1), 'notAZip'],
    [Buffer.from('<html>'), 'notAZip'],
    [await zipOf({ 'a.sty': '' }), 'noSample'],
  ]) {
    await expect(startFromKit(research, { path: 'kit.zip', zip: bytes })).rejects.toMatchObject({
      code,
    })
  }
  expect(readdirSync(research.workspace.root)).toEqual([])
})

it('knows its template when an earlier release spelled the title', async () => {
  const research = researchWith({ 'kit/main.tex': article('Sample') })
  const { workspace, wiki } = research
  const project = await enterStage(research, await addProject(wiki, 'Café CO₂'), 'writing')
  const main = join(foldersOf(workspace, project).paper, 'main.tex')
  const released = readFileSync(main, 'utf8').replace(/\\title.*/, '\\title{Café CO₂}')
  workspace.write(main, released.replace('\\author{}', '\\author{Me}'), 'w')
  expect(hasOwnPaper(workspace, project)).toBe(true)
  workspace.write(main, released, 'w')
  expect(hasOwnPaper(workspace, project)).toBe(false)
  expect((await startFromKit(research, { path: 'kit' })).id).toBe(project.id)
  expect(readFileSync(main, 'utf8')).toBe(article('Sample'))
})
