// A paper's figures of metrics: makes them, and draws them again once their runs have changed.
import { hash } from 'node:crypto'
import { dirname, join } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { makeFolderIn, paths, replaceFile } from '@dsh-quintet/kit/files'
import { fingerprintsOf } from '../fingerprints.ts'
import type { Diagnostic } from '../latex/diagnostic.ts'
import { freeName } from '../latex/names.ts'
import { missingFigures, paperFiles } from '../latex/paper-files.ts'
import type { Sources } from '../latex/sources.ts'
import { figureSnippet } from '../paper/figures.ts'
import { fileIn } from '../paper/files.ts'
import type { WorkspaceResearch } from '../projects/projects.ts'
import type { Snippet } from '../views.ts'
import type { Drawing } from './drawing.ts'
import { digestOf, drawingOf } from './plot.ts'
import { type Drawn, drawnSchema, type Plot } from './recipe.ts'

export interface PlotUses extends WorkspaceResearch {
  typeset(drawing: Drawing): Promise<Buffer>
  signal?: AbortSignal
}

export interface PlotRequest {
  plot: Plot
  /** From the paper's folder. */
  relPath?: string
  caption?: string
}

const keyOf = ({ kind, ids, metric, x }: Plot): string => JSON.stringify([kind, ids, metric, x])

export class Plots {
  readonly #uses: PlotUses
  readonly #paper: Sources
  readonly #projectId: string

  constructor(uses: PlotUses, paper: Sources, projectId: string) {
    this.#uses = uses
    this.#paper = paper
    this.#projectId = projectId
  }

  /** Replaces only a figure that it drew. The snippet's `file` is from the workspace. */
  async make({
    plot,
    relPath,
    caption,
  }: PlotRequest): Promise<Snippet & { file: string; relPath: string }> {
    const { workspace } = this.#uses
    const rows = await this.#rows()
    const name = relPath ?? (await this.#nameFor(plot, rows))
    const file = workspace.name(fileIn(workspace, this.#paper.folder, name, /\.pdf$/))
    const snippet = await figureSnippet(this.#paper, name, caption || plot.metric)
    if (await this.#isForeign(name, rows)) {
      const message = `${file} exists, and Mimir did not draw it. Give another path.`
      throw new Refusal('taken', message, { file })
    }
    await this.#draw(plot, name)
    return { ...snippet, file, relPath: name }
  }

  /** Draws what the paper includes and is stale or missing. Warns of what it has to leave. */
  async refresh(): Promise<Diagnostic[]> {
    const { workspace } = this.#uses
    const rows = await this.#rows()
    if (!rows[0]) return []
    const present = paperFiles(workspace, this.#paper).files.filter(({ kind }) => kind === 'figure')
    const warnings: Diagnostic[] = []
    const names = new Set([...present.map(({ file }) => file), ...missingFigures(this.#paper)])
    for (const name of names) {
      const sha256 = await this.#fingerprint(name)
      // By contents first, so that a figure still follows after a rename or a copy.
      const named = rows.find(({ relPath }) => relPath === name)
      const same = rows.filter((one) => one.sha256 === sha256)
      const row = same.find((one) => one === named) ?? same[0] ?? named
      const cause = row && (await this.#update(row, name, sha256))
      if (!cause) continue
      const message = `${name} could not be drawn again, so it may show old results. ${cause}`
      const remark = { code: 'stalePlot', params: { figure: name, cause } }
      warnings.push({ file: name, line: null, message, remark })
    }
    return warnings
  }

  /** Gives the cause if the figure stays out of date. */
  async #update(row: Drawn, name: string, sha256?: string): Promise<string | undefined> {
    const { workspace, wiki, signal } = this.#uses
    try {
      const isCurrent = row.digest === (await digestOf(workspace, await wiki.contents(), row.plot))
      const isThere = workspace.stamp(join(this.#paper.folder, name))
      if (isThere && isCurrent) return undefined
      if (isThere && sha256 !== row.sha256) return 'It has been edited. Delete it to have it drawn.'
      await this.#draw(row.plot, name)
      return undefined
    } catch (error) {
      if (!(error instanceof Refusal) || signal?.aborted) throw error
      return error.message
    }
  }

  async #draw(plot: Plot, relPath: string): Promise<void> {
    const { workspace, wiki, typeset, signal } = this.#uses
    const contents = await wiki.contents()
    // Taken first, so that a change during the drawing leaves the figure stale.
    const digest = await digestOf(workspace, contents, plot)
    const bytes = await typeset(await drawingOf(workspace, contents, plot, signal))
    const file = workspace.path(this.#paper.folder, relPath)
    makeFolderIn(workspace.root, dirname(file))
    replaceFile(file, bytes)
    const projectId = this.#projectId
    const id = `${projectId}:${relPath}`
    const drawn = { id, projectId, relPath, plot, digest, sha256: hash('sha256', bytes) }
    await wiki.put('figures', (now) => ({ ...now.get('figures', id), ...drawn }))
  }

  async #rows(): Promise<Drawn[]> {
    const all = (await this.#uses.wiki.contents()).all('figures')
    const own = all.filter(({ projectId }) => projectId === this.#projectId)
    return own.flatMap((row) => drawnSchema.safeParse(row).data ?? [])
  }

  async #fingerprint(relPath: string): Promise<string | undefined> {
    const { workspace } = this.#uses
    const name = paths.relative(workspace.root, join(this.#paper.folder, relPath))
    return (await fingerprintsOf(workspace, [name])).get(name)
  }

  async #isForeign(relPath: string, rows: Drawn[]): Promise<boolean> {
    if (!this.#uses.workspace.stamp(join(this.#paper.folder, relPath))) return false
    const current = await this.#fingerprint(relPath)
    return !rows.some(({ sha256 }) => sha256 === current)
  }

  /** The same request gives the same file, and another request never takes it. */
  async #nameFor(plot: Plot, rows: Drawn[]): Promise<string> {
    const earlier = rows.findLast((row) => keyOf(row.plot) === keyOf(plot))
    if (earlier && !(await this.#isForeign(earlier.relPath, rows))) return earlier.relPath
    const words = plot.metric.toLowerCase().match(/[a-z\d]{1,20}/g) ?? []
    const stem = `figures/${[...words.slice(0, 5), plot.kind].join('-')}`
    const taken = new Set(rows.map(({ relPath }) => relPath.replace(/\.pdf$/, '')))
    const free = (): string => freeName(stem, taken)
    while (this.#uses.workspace.stamp(join(this.#paper.folder, `${free()}.pdf`))) taken.add(free())
    return `${free()}.pdf`
  }
}
