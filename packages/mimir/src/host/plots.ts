import { withLock } from '@dsh-quintet/kit/files'
import { openPaper } from '../latex/folder.ts'
import { CACHE } from '../latex/outputs.ts'
import { Sources } from '../latex/sources.ts'
import { LIMITS } from '../limits.ts'
import type { Drawing } from '../plots/drawing.ts'
import { type PlotRequest, Plots } from '../plots/plots.ts'
import { typeset } from '../plots/typeset.ts'
import { foldersOf, hasOwnPaper, type Project } from '../projects/projects.ts'
import type { Uses } from './context.ts'
import { latexOptions, runnerIn } from './tex.ts'

type PlotsUses = Uses<'host' | 'settings' | 'profile' | 'workspace' | 'wiki' | 'signal'>

/** TeX runs in the sandbox, and may write only a folder of the paper's cache. */
export function plotsOf(uses: PlotsUses, paper: Sources, project: Project): Plots {
  const { host, workspace, wiki, signal } = uses
  function inTurn(drawing: Drawing): Promise<Buffer> {
    const folder = workspace.path(paper.folder, CACHE, 'figure')
    const run = runnerIn(host, folder, signal, workspace.root)
    const work = (): Promise<Buffer> => typeset(workspace, folder, drawing, latexOptions(uses), run)
    return withLock(host.workspaceFile('compiles', folder), work, {
      waitMs: LIMITS.compileMs,
      signal,
    })
  }
  return new Plots({ workspace, wiki, signal, typeset: inTurn }, paper, project.id)
}

/** Also before the project's paper is written. */
export function makePlot(
  uses: PlotsUses,
  project: Project,
  request: PlotRequest,
): ReturnType<Plots['make']> {
  const { workspace } = uses
  const folder = foldersOf(workspace, project).paper
  const paper = hasOwnPaper(workspace, project)
    ? openPaper(workspace, folder, project.entryFile)
    : new Sources(workspace, folder, 'main.tex')
  return plotsOf(uses, paper, project).make(request)
}
