import { basename, join } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import type { Sources } from '../latex/sources.ts'
import { MACROS_FILE, macrosOf, writeMacros } from '../metrics/macros.ts'
import { runsNamedIn } from '../metrics/uses.ts'
import type { Contents } from '../wiki/contents.ts'
import type { Workspace } from '../workspace.ts'
import type { Project } from './projects.ts'

export function loadsMetrics({ lines }: Sources): boolean {
  return lines.some(({ text }) => text.includes(basename(MACROS_FILE, '.tex')))
}

/** The only project, or those that have the runs which the paper names. */
export function projectsOfMetrics(contents: Contents, sources: Sources): Project[] {
  const projects = contents.all('projects')
  if (projects.length === 1) return projects
  const runs = runsNamedIn(sources.code)
  return projects.filter(({ id }) => {
    const own = new Set(
      macrosOf(contents, id).flatMap(({ run, formerRuns }) => [run, ...formerRuns]),
    )
    return runs[0] && runs.every((run) => own.has(run))
  })
}

/** For a paper that belongs to no project. Without one that fits, it keeps the numbers that it has. */
export async function projectOfMetrics(
  workspace: Workspace,
  contents: Contents,
  sources: Sources,
): Promise<Project | undefined> {
  if (!loadsMetrics(sources)) return undefined
  const fitting = projectsOfMetrics(contents, sources)
  if (fitting.length === 1) return fitting[0]
  if (fitting[1]) {
    const message = 'Several projects have the metrics that this paper uses. Give project_id.'
    throw new Refusal('whoseMetrics', message)
  }
  if (!workspace.stamp(join(sources.folder, MACROS_FILE))) {
    await writeMacros(workspace, sources.folder, contents, '')
  }
  return undefined
}
