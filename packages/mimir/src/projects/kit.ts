// Starting a project's paper from a venue's own template.
import { existsSync, statSync } from 'node:fs'
import { readdir, readFile, writeFile } from 'node:fs/promises'
import { basename, dirname, join, posix } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { makeFolderIn, paths, removeFile } from '@dsh-quintet/kit/files'
import { LIMITS } from '../limits.ts'
import { codeOf } from '../submission/comments.ts'
import { type Files, refuseLarge, unzip } from '../submission/zip.ts'
import type { Workspace } from '../workspace.ts'
import { attachPaper, projectForPaper, severalPapers } from './attach.ts'
import {
  enterStage,
  foldersOf,
  hasOwnPaper,
  type Project,
  projectOf,
  type WorkspaceResearch,
} from './projects.ts'
import { isBlankPaper, PAPER_GITIGNORE, templatesFor } from './templates.ts'
import { setVenue } from './venue.ts'

export interface KitRequest {
  /** A zip or a folder in the workspace, or the name of `zip`. */
  path: string
  zip?: Buffer
  /** The sample to start from, if the kit has several. */
  main?: string
  projectId?: string
}

const CLUTTER = /(?:^|\/)(?:\.(?!latexmkrc$)|__MACOSX(?:\/|$)|Thumbs\.db$)/
const SIDE_DOCUMENT = /rebuttal|response|suppl|letter|checklist|guide|manual|lua|xe(?:la)?tex/i
const STYLE = /\.(?:sty|cls|clo|bst|[bcdl]bx)$/i

async function filesInFolder(root: string): Promise<Files> {
  const files: Files = new Map()
  const folders = ['.']
  let bytes = 0
  for (const folder of folders) {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      const name = posix.join(folder, entry.name)
      const path = join(root, name)
      if (CLUTTER.test(name)) continue
      if (entry.isDirectory()) folders.push(name)
      else if (entry.isFile()) bytes += statSync(path).size
      else throw new Refusal('linked', `${path} is a link. Copy the file instead.`, { path })
      refuseLarge(basename(root), files.size + folders.length, bytes)
      if (entry.isFile()) files.set(name, await readFile(path))
    }
  }
  return files
}

async function filesOf(workspace: Workspace, { path, zip }: KitRequest): Promise<Files> {
  if (zip) return unzip(path, zip)
  const found = workspace.find(path)
  const entry = statSync(found)
  if (entry.isDirectory()) return filesInFolder(found)
  refuseLarge(path, 1, entry.size)
  return unzip(path, await readFile(found))
}

/** Without clutter, and without the folders that hold all the rest. */
function tidied(files: Files): Files {
  const kept = [...files].filter(([name]) => !CLUTTER.test(name))
  const top = /^[^/]+\//.exec(kept[0]?.[0] ?? '')?.[0]
  if (!top || kept.some(([name]) => !name.startsWith(top))) return new Map(kept)
  return tidied(new Map(kept.map(([name, bytes]) => [name.slice(top.length), bytes])))
}

function sampleIn(files: Files, { path, main }: KitRequest): string {
  const samples = [...files].flatMap(([name, bytes]) => {
    const code = /\.tex$/i.test(name) ? codeOf(bytes.toString()) : ''
    const isPart = /\\documentclass[^{]*\{(?:standalone|subfiles)/.test(code)
    return /\\begin\s*\{document\}/.test(code) && !isPart ? name : []
  })
  if (!samples[0]) {
    throw new Refusal('noSample', `${path} holds no sample paper to start from.`, { path })
  }
  const wanted = `/${paths.slashed(main || 'main.tex')}`
  const named = samples.filter((name) => `/${name}`.endsWith(wanted) || wanted.endsWith(`/${name}`))
  const papers = samples.filter((name) => !SIDE_DOCUMENT.test(name))
  const choices = main
    ? [named]
    : [named, papers, papers.filter((name) => !name.includes('/')), samples]
  const only = choices.find(({ length }) => length === 1)?.[0]
  if (only) return only
  throw severalPapers(samples)
}

/** The sample must find the kit's styles, and the venue's PDF of it must not pass for the user's. */
function arranged(files: Files, sample: string): Files {
  const folder = posix.dirname(sample)
  const styles = [...files.keys()].filter((name) => STYLE.test(name))
  const result = new Map(files)
  for (const [name, bytes] of files) {
    const beside = posix.join(folder, posix.basename(name))
    const isAbove = paths.isInside(join('/', posix.dirname(name)), join('/', folder))
    if (styles.includes(name) && isAbove && !result.has(beside)) result.set(beside, bytes)
  }
  result.delete(sample.replace(/tex$/i, 'pdf'))
  return result
}

/** Copies the kit into the project's paper folder. It replaces nothing but Mimir's untouched template. */
export async function startFromKit(
  research: WorkspaceResearch,
  request: KitRequest,
): Promise<Project> {
  const { workspace, wiki } = research
  const given = tidied(await filesOf(workspace, request))
  const sample = sampleIn(given, request)
  const name = basename(request.path).replace(/\.zip$/i, '')
  const project = request.projectId
    ? projectOf(await wiki.contents(), request.projectId)
    : await projectForPaper(research, name)
  const { paper } = foldersOf(workspace, project)
  const blanks = (await templatesFor('writing', project))
    .filter(({ name, text }) => {
      const saved = workspace.text(join(paper, name), LIMITS.sourceBytes)
      return saved === text || isBlankPaper(project, saved)
    })
    .map(({ name }) => workspace.path(paper, name))
  const files = Array.from(arranged(given, sample), ([name, bytes]) => ({
    file: workspace.path(paper, name),
    bytes,
  }))
  const isInTheWay = files.some(({ file }) => existsSync(file) && !blanks.includes(file))
  if (isInTheWay || hasOwnPaper(workspace, project)) {
    const folder = workspace.name(paper)
    const message = `${folder} has a paper or files of the kit's names, and a kit replaces nothing. Start another project.`
    throw new Refusal('paperExists', message, { folder })
  }

  for (const file of blanks) await removeFile(file)
  for (const { file, bytes } of files) {
    makeFolderIn(workspace.root, dirname(file))
    await writeFile(file, bytes)
  }
  workspace.scaffold(join(paper, '.gitignore'), PAPER_GITIGNORE)
  await attachPaper(research, project.id, workspace.path(paper, sample))
  const named = await setVenue(wiki, project.id, { name: project.submission?.name || name })
  return enterStage(research, named, 'writing')
}
