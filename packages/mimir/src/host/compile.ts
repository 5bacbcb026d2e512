import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { paths } from '@dsh-quintet/kit/files'
import { wrongCitations } from '../bib/wrong-citations.ts'
import { type ApprovalRequest, latexmkrcOf } from '../latex/approval.ts'
import { type Compiled, compile } from '../latex/compile.ts'
import type { Diagnostic } from '../latex/diagnostic.ts'
import { engineFor } from '../latex/engine.ts'
import { openPaper } from '../latex/folder.ts'
import type { Sources } from '../latex/sources.ts'
import { writeMacros } from '../metrics/macros.ts'
import { resultFingerprints, staleMetrics } from '../metrics/sources.ts'
import { loadsMetrics, projectOfMetrics } from '../projects/metrics-owner.ts'
import { foldersOf, type Project, projectIn, projectOf } from '../projects/projects.ts'
import { setWithheld } from '../reading/withheld.ts'
import type { Contents } from '../wiki/contents.ts'
import type { Workspace } from '../workspace.ts'
import type { Uses } from './context.ts'
import { conversionsFor } from './conversions.ts'
import { plotsOf } from './plots.ts'
import { readingFolder } from './reading/files.ts'
import { latexOptions, runnerIn } from './tex.ts'

export interface CompileRequest {
  project_dir?: string
  main_file?: string
  project_id?: string
}

export type CompileUses = Uses<
  'host' | 'settings' | 'profile' | 'compiles' | 'workspace' | 'wiki' | 'signal'
> &
  Partial<Uses<'agent'>>

async function changedResults(
  workspace: Workspace,
  contents: Contents,
  project: Project,
  folder: string,
): Promise<Diagnostic[]> {
  const experiments = contents
    .all('experiments')
    .filter(({ projectId }) => projectId === project.id)
  const current = await resultFingerprints(workspace, experiments)
  return experiments.flatMap((experiment) =>
    staleMetrics(current, experiment).map(([metric, path]) => ({
      file: paths.relative(folder, join(workspace.root, path)),
      line: null,
      message: `${path} has changed since ${metric} of "${experiment.name}" was read from it. To read it again: wiki_note set_experiment, id ${experiment.id}, refresh true.`,
      remark: { code: 'staleMetric', params: { path, metric, experiment: experiment.name } },
    })),
  )
}

/** With no project and no path: `paper`, or else the workspace's root. */
function usualFolder({ root, research }: Workspace): string {
  return [root, research].some((base) => existsSync(join(base, 'paper'))) ? 'paper' : '.'
}

/** With an agent, it asks in that chat for what the paper needs approved. */
export async function compilePaper(
  uses: CompileUses,
  request: CompileRequest,
  isByUser = false,
): Promise<Compiled> {
  const { host, workspace, wiki, compiles } = uses
  const options = latexOptions(uses)
  const contents = await wiki.contents()
  const isByProject = request.project_id || (!request.project_dir && contents.all('projects')[0])
  const named = isByProject ? projectOf(contents, request.project_id) : undefined
  const path =
    request.project_dir || (named ? foldersOf(workspace, named).paper : usualFolder(workspace))
  const found = workspace.find(path)
  const owner = named ?? projectIn(workspace, contents, found)
  const open = (): Sources => openPaper(workspace, found, request.main_file ?? owner?.entryFile)
  const paper = open()
  const { folder } = paper
  const project =
    owner ??
    projectIn(workspace, contents, folder) ??
    (await projectOfMetrics(workspace, contents, paper))

  const build = (): Promise<Compiled> =>
    compiles.run(paper, uses.signal, async (signal) => {
      if (project && loadsMetrics(paper))
        await writeMacros(workspace, folder, await wiki.contents(), project.id)
      // Read again, since the files may have changed during the wait.
      const sources = open()
      const oldPlots = project ? await plotsOf({ ...uses, signal }, sources, project).refresh() : []
      const oldFigures = await conversionsFor({ host, workspace, signal }).refresh(sources)
      const result = await compile(
        workspace,
        sources,
        options,
        runnerIn(host, folder, signal, workspace.root),
        (asked) => compiles.approvals.has(paper, asked),
      )
      const pdf = result.pdf ?? result.best_effort_pdf
      if (pdf) await setWithheld(readingFolder(host), workspace.path(pdf), !!result.outside_files)
      const stale = project ? await changedResults(workspace, contents, project, folder) : []
      const withPath = (one: Diagnostic): Diagnostic => ({
        ...one,
        path: workspace.name(join(folder, one.file)),
      })
      const warnings = [
        ...(await wrongCitations(sources, contents)),
        ...stale,
        ...oldPlots,
        ...oldFigures,
        ...result.warnings,
      ]
      return { ...result, errors: result.errors.map(withPath), warnings: warnings.map(withPath) }
    })
  const { agent, signal } = uses
  if (!agent) return build()

  // Asked between compiles, so that an open question holds up no other compile of the folder.
  const name = workspace.name(join(folder, paper.main))
  const isGranted = async (asked?: ApprovalRequest): Promise<boolean> =>
    !!asked && compiles.approvals.ask({ agent, signal, isUser: isByUser }, paper, name, asked)
  const { dialect } = engineFor(options.engine, paper, workspace.root)
  if (dialect === 'latexmk' && !options.allowLatexmkrc)
    await isGranted(latexmkrcOf(workspace, paper))
  const first = await build()
  // Only a run shows whether shell escape is needed.
  const shellEscape = first.unapproved?.find(({ kind }) => kind === 'shellEscape')
  return (await isGranted(shellEscape)) ? build() : first
}

/** A compile's result as the tool gives it. */
export function forModel({ unapproved, ...compiled }: Compiled): object {
  const plain = ({ file, line, message, path }: Diagnostic): Diagnostic => ({
    file,
    line,
    message,
    path,
  })
  return {
    ...compiled,
    errors: compiled.errors.map(plain),
    warnings: compiled.warnings.map(plain),
    unapproved: unapproved?.map(({ kind }) => kind),
  }
}
