import { basename, isAbsolute, join, relative } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { withLock } from '@dsh-quintet/kit/files'
import { runConfined } from '@dsh-quintet/kit/host'
import pLimit, { type LimitFunction } from 'p-limit'
import type { Config } from '../config.ts'
import { wrongCitations } from '../latex/cite.ts'
import { type Compiled, compile } from '../latex/compile.ts'
import type { Diagnostic } from '../latex/diagnostic.ts'
import { openPaper } from '../latex/folder.ts'
import type { Sources } from '../latex/sources.ts'
import { MACROS_FILE, writeMacros } from '../metrics/macros.ts'
import { staleMetrics } from '../metrics/sources.ts'
import { foldersOf, type Project, projectOf, projectsByChange } from '../projects/projects.ts'
import type { Contents } from '../wiki/contents.ts'
import { refuseReadOnly } from './permission.ts'
import type { Visit } from './plugin.ts'

export interface CompileRequest {
  project_dir?: string
  main_file?: string
  project_id?: string
}

const queues = new Map<string, LimitFunction>()

/** Compiles of one folder wait for each other, in this DSH and in others. */
async function inTurn(
  { host }: Visit,
  folder: string,
  work: () => Promise<Compiled>,
): Promise<Compiled> {
  const queue = queues.get(folder) ?? pLimit(1)
  queues.set(folder, queue)
  try {
    return await queue(() => withLock(host.workspaceFile('compiles', folder), work))
  } finally {
    if (queue.activeCount + queue.pendingCount === 0) queues.delete(folder)
  }
}

function latexOptions({ settings, profile }: Visit): Config['latex'] {
  const { engine, timeoutMs } = settings.value.latex
  if (isAbsolute(engine) && engine !== profile.latex.engine) {
    throw new Refusal('engine', "A path in latex.engine counts only in the profile's config.")
  }
  return { ...profile.latex, engine, timeoutMs }
}

/** The project whose paper is in this folder. */
function projectIn({ workspace }: Visit, contents: Contents, folder: string): Project | undefined {
  return projectsByChange(contents).findLast(
    ({ paperDir = 'paper' }) => join(workspace.research, paperDir) === folder,
  )
}

/** A paper that belongs to no project can still use the metrics of the only one. */
function lenderOfMetrics(contents: Contents, { lines }: Sources): Project | undefined {
  if (!lines.some(({ text }) => text.includes(basename(MACROS_FILE, '.tex')))) return undefined
  const [only, another] = contents.all('projects')
  if (!another) return only
  throw new Refusal(
    'invalid',
    'This paper uses metrics, and there are several projects. Give project_id.',
  )
}

function changedResults(
  { workspace }: Visit,
  contents: Contents,
  project: Project,
  folder: string,
): Diagnostic[] {
  const experiments = contents
    .all('experiments')
    .filter(({ projectId }) => projectId === project.id)
  return experiments.flatMap((experiment) =>
    staleMetrics(workspace, experiment).map(([metric, path]) => ({
      file: relative(folder, join(workspace.root, path)),
      line: null,
      message: `${path} has changed since ${metric} of "${experiment.name}" was read from it. To read it again: wiki_note set_experiment, id ${experiment.id}, refresh true.`,
    })),
  )
}

export async function compilePaper(visit: Visit, request: CompileRequest): Promise<Compiled> {
  const { host, workspace, wiki, signal } = visit
  refuseReadOnly(visit)
  const options = latexOptions(visit)
  const contents = await wiki.contents()
  const isByProject = request.project_id || (!request.project_dir && contents.all('projects')[0])
  const named = isByProject ? projectOf(contents, request.project_id) : undefined
  const path = request.project_dir || (named ? foldersOf(workspace, named).paper : 'paper')
  const found = workspace.find(path)
  const owner = named ?? projectIn(visit, contents, found)
  const open = (): Sources => openPaper(workspace, found, request.main_file ?? owner?.entryFile)
  const paper = open()
  const { folder } = paper
  const project = owner ?? projectIn(visit, contents, folder) ?? lenderOfMetrics(contents, paper)

  return inTurn(visit, folder, async () => {
    signal.throwIfAborted()
    if (project) writeMacros(workspace, folder, await wiki.contents(), project.id)
    // Read again, since the files may have changed during the wait.
    const sources = open()
    const result = await compile(workspace, sources, options, async (command, timeoutMs) => {
      const confinement = { cwd: folder, mode: 'workspace-write' } as const
      const ran = await runConfined(host, confinement, { command, timeoutMs, signal })
      signal.throwIfAborted()
      return ran
    })
    const stale = project ? changedResults(visit, contents, project, folder) : []
    return {
      ...result,
      warnings: [...wrongCitations(sources, contents), ...stale, ...result.warnings],
    }
  })
}
