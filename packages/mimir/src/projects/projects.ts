import { randomUUID } from 'node:crypto'
import { existsSync, readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { paths } from '@dsh-quintet/kit/files'
import { clip, oneLine } from '@dsh-quintet/kit/text'
import { LIMITS } from '../limits.ts'
import { MACROS_FILE, writeMacros } from '../metrics/macros.ts'
import type { Contents } from '../wiki/contents.ts'
import type { Row } from '../wiki/rows.ts'
import { now, type Wiki } from '../wiki/wiki.ts'
import type { Workspace } from '../workspace.ts'
import { isBlankPaper, PAPER_GITIGNORE, templatesFor } from './templates.ts'

export type Project = Row<'projects'>

/** One workspace's files and its wiki. */
export interface WorkspaceResearch {
  workspace: Workspace
  wiki: Wiki
}

/** The one that changed last comes last. */
export function projectsByChange(contents: Contents): Project[] {
  return contents.all('projects').sort((a, b) => a.updatedAt.localeCompare(b.updatedAt))
}

/** The project with that id or start of an id, or without one the project that changed last. */
export function projectOf(contents: Contents, id?: string): Project {
  const all = projectsByChange(contents)
  const begun = all.filter((project) => id && id.length >= 8 && project.id.startsWith(id))
  const project = id
    ? (contents.get('projects', id) ?? (begun[1] ? undefined : begun[0]))
    : all.at(-1)
  if (project) return project
  const listed = all.slice(-10).map(({ id, title }) => `${id} (${title})`)
  const message = listed[0]
    ? `There is no project ${id}. There are: ${listed.join(', ')}.`
    : 'There is no project yet. Start one with /research-idea, or the action add_project.'
  throw new Refusal('projectNotFound', message, { projectId: id ?? '' })
}

/** The project whose paper is in this folder. */
export function projectIn(
  workspace: Workspace,
  contents: Contents,
  folder: string,
): Project | undefined {
  return projectsByChange(contents).findLast(({ paperDir = 'paper' }) =>
    paths.isSame(join(workspace.research, paperDir), folder),
  )
}

export function researchPath(workspace: Workspace, dir: string): string {
  const path = workspace.path(workspace.research, dir)
  if (paths.isInside(workspace.research, path)) return path
  const message = `${dir} must be inside the research folder, ${workspace.research}.`
  throw new Refusal('invalidDir', message, { dir })
}

/** A project imported from the original has its files at the top of the research folder. */
export function foldersOf(
  workspace: Workspace,
  project: Project,
): { reports: string; paper: string } {
  return {
    reports: researchPath(workspace, project.reportDir ?? '.'),
    paper: workspace.path(workspace.research, project.paperDir ?? 'paper'),
  }
}

/** Whether its folder has LaTeX other than Mimir's untouched template. */
export function hasOwnPaper(workspace: Workspace, project: Project): boolean {
  const { paper } = foldersOf(workspace, project)
  if (!statSync(paper, { throwIfNoEntry: false })?.isDirectory()) return false
  const { entryFile = 'main.tex' } = project
  return [...readdirSync(paper), entryFile].some((name) => {
    const file = join(paper, name)
    if (!/\.tex$/i.test(name) || name === MACROS_FILE || !existsSync(file)) return false
    return name !== entryFile || !isBlankPaper(project, workspace.text(file, LIMITS.sourceBytes))
  })
}

export function addProject(wiki: Wiki, title: string): Promise<Project> {
  const id = randomUUID()
  const words = title.toLowerCase().match(/[\p{L}\p{N}]{1,12}/gu) ?? []
  const reportDir = `projects/${[...words.slice(0, 4), id.slice(0, 8)].join('-')}`
  return wiki.put('projects', () => ({
    id,
    title: clip(oneLine(title), 200),
    stage: 'idea',
    reportDir,
    paperDir: `${reportDir}/paper`,
    artifacts: [],
    reviewRounds: 0,
    updatedAt: now(),
  }))
}

/** Moves a project to a stage, and lays out the stage's missing files. A paper that exists gets none. */
export async function enterStage(
  { workspace, wiki }: WorkspaceResearch,
  project: Project,
  stage: Project['stage'],
): Promise<Project> {
  const folders = foldersOf(workspace, project)
  if (stage === 'writing' && !existsSync(folders.paper)) {
    workspace.scaffold(join(folders.paper, '.gitignore'), PAPER_GITIGNORE)
  }
  const isWritten = stage === 'writing' && hasOwnPaper(workspace, project)
  const artifacts = (isWritten ? [] : await templatesFor(stage, project)).map(
    ({ folder, name, text }) => {
      const file = workspace.path(folders[folder], name)
      workspace.scaffold(file, text)
      return paths.relative(workspace.research, file)
    },
  )
  if (stage === 'writing' && !isWritten) {
    await writeMacros(workspace, folders.paper, await wiki.contents(), project.id)
  }
  return wiki.patch('projects', project.id, (row) => ({
    stage,
    artifacts: [...new Set([...row.artifacts, ...artifacts])],
    updatedAt: now(),
  }))
}

/** The row to write when a project gets a run, or none if it is that far already. */
export function inExperimentStage(project: Project): Project[] {
  const isEarly = project.stage === 'idea' || project.stage === 'plan'
  return isEarly ? [{ ...project, stage: 'experiment', updatedAt: now() }] : []
}
