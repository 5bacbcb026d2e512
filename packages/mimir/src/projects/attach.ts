// Which paper a project has, and how one that exists joins a project.
import { existsSync, statSync } from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { paths } from '@dsh-quintet/kit/files'
import { findMain, isMainFile } from '../latex/folder.ts'
import { type MainFile, Sources } from '../latex/sources.ts'
import { findPapers, listFiles, TEX_FILE } from '../paper/files.ts'
import { argumentsOf, plainText } from '../submission/arguments.ts'
import { existing, now } from '../wiki/wiki.ts'
import type { Workspace } from '../workspace.ts'
import {
  addProject,
  foldersOf,
  hasOwnPaper,
  type Project,
  projectIn,
  projectOf,
  projectsByChange,
  type WorkspaceResearch,
} from './projects.ts'

export interface ChosenPaper extends MainFile {
  project?: Project
}

/**
 * From the workspace or from the research folder, whichever has LaTeX or else exists. A folder that
 * neither has is a new one in the research folder.
 */
export async function paperPath(workspace: Workspace, given: string): Promise<string> {
  const { root, research } = workspace
  const both = [root, research].map((base) => resolve(base, given))
  const inside = both.filter((path) => paths.isInside(root, path))
  const present = inside.filter((path) => existsSync(path)).map((path) => workspace.path(path))
  for (const path of present) {
    if (TEX_FILE.test(path) || (await listFiles(path, TEX_FILE)).files[0]) return path
  }
  const fresh = present[0] ?? both.find((path) => paths.isInside(research, path))
  if (fresh) return workspace.path(fresh)
  const message = `${given} must exist in the workspace, or be a new folder inside the research folder, ${research}.`
  throw new Refusal('invalidDir', message, { dir: given })
}

/** The main file at `path` or in a folder below it. None if there is no LaTeX there. */
async function mainAt(workspace: Workspace, path: string): Promise<MainFile | undefined> {
  if (statSync(path, { throwIfNoEntry: false })?.isFile()) return findMain(workspace, path)
  const { files } = await listFiles(path, TEX_FILE)
  const mains = files.filter((file) => isMainFile(workspace, join(path, file)))
  const atTop = mains.filter((file) => !file.includes('/'))
  if (!files[0]) return undefined
  if (!mains[0] || atTop.length === 1 || atTop.includes('main.tex'))
    return findMain(workspace, path)
  if (!mains[1]) return findMain(workspace, join(path, mains[0]))
  throw severalPapers(mains.map((file) => workspace.name(join(path, file))))
}

export function severalPapers(files: string[]): Refusal {
  const listed = files.slice(0, 20).join(', ')
  const message = `There are several papers. Name the main file of one: ${listed}`
  return new Refusal('severalPapers', message, { files: listed })
}

/** Makes the paper at `path` the project's, where it is. No file is moved or written. */
export async function attachPaper(
  { workspace, wiki }: WorkspaceResearch,
  projectId: string,
  path: string,
  mainFile?: string,
): Promise<Project> {
  const found = mainFile ? undefined : await mainAt(workspace, path)
  const folder = found?.folder ?? (TEX_FILE.test(path) ? dirname(path) : path)
  return wiki.put('projects', (contents) => ({
    ...existing(contents, 'projects', projectId),
    paperDir: paths.relative(workspace.research, folder) || '.',
    entryFile: mainFile ?? found?.main ?? (folder === path ? undefined : basename(path)),
    updatedAt: now(),
  }))
}

function titleOf(workspace: Workspace, { folder, main }: MainFile): string {
  const { code } = new Sources(workspace, folder, main)
  const [title = ''] = argumentsOf(code, /(?:icml)?title/)
  return plainText(title).replace(/\s+/g, ' ').trim() || basename(folder)
}

/** The project that changed last if it still needs a paper, and otherwise a new one. */
export async function projectForPaper(
  { workspace, wiki }: WorkspaceResearch,
  title: string,
): Promise<Project> {
  const last = projectsByChange(await wiki.contents()).at(-1)
  return last && !hasOwnPaper(workspace, last) ? last : addProject(wiki, title)
}

/** Attaches a folder or a main file that exists to the named project, or to the one that fits. */
export async function adoptPaper(
  research: WorkspaceResearch,
  given: string,
  projectId?: string,
): Promise<Project> {
  const { workspace, wiki } = research
  const path = await paperPath(workspace, given)
  if (!existsSync(path)) {
    throw new Refusal('notFound', `There is no project or folder ${given}.`, { path: given })
  }
  const contents = await wiki.contents()
  const atPath = projectId ? undefined : projectIn(workspace, contents, path)
  if (atPath?.entryFile) return atPath
  const paper = await mainAt(workspace, path)
  const owner = projectId
    ? projectOf(contents, projectId)
    : projectIn(workspace, contents, paper?.folder ?? path)
  const title = paper ? titleOf(workspace, paper) : basename(path)
  return attachPaper(research, (owner ?? (await projectForPaper(research, title))).id, path)
}

/** The paper at a path, or a project's. With neither, the latest project's or the only one there is. */
export async function choosePaper(
  { workspace, wiki }: WorkspaceResearch,
  { path, projectId }: { path?: string; projectId?: string },
): Promise<ChosenPaper> {
  const contents = await wiki.contents()
  const named = projectId ? projectOf(contents, projectId) : undefined
  if (path) {
    const found = workspace.find(path)
    const paper = findMain(workspace, found, projectIn(workspace, contents, found)?.entryFile)
    return { ...paper, project: named ?? projectIn(workspace, contents, paper.folder) }
  }
  const project = named ?? projectsByChange(contents).at(-1)
  const folder = project && foldersOf(workspace, project).paper
  if (folder && existsSync(folder)) {
    return { ...findMain(workspace, folder, project.entryFile), project }
  }
  const loose = project ? [] : await findPapers(workspace, [])
  if (loose[1]) throw severalPapers(loose)
  if (loose[0]) return findMain(workspace, workspace.path(loose[0]))
  const message =
    'There is no paper yet. Start or attach one with /paper-write, or name its folder.'
  throw new Refusal('noPaper', message)
}
