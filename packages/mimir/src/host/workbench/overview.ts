import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { Handlers } from '@dsh-quintet/kit/contract'
import { Refusal } from '@dsh-quintet/kit/errors'
import { paths, realPath } from '@dsh-quintet/kit/files'
import type { Host } from '@dsh-quintet/kit/host'
import { clip } from '@dsh-quintet/kit/text'
import type { overviewCalls } from '../../contract.ts'
import { fingerprintsOf } from '../../fingerprints.ts'
import { LIMITS } from '../../limits.ts'
import { resultFingerprints, resultPaths, staleMetrics } from '../../metrics/sources.ts'
import { findPapers } from '../../paper/files.ts'
import { instructionsFor } from '../../projects/instructions.ts'
import {
  addProject,
  enterStage,
  foldersOf,
  projectsByChange,
  type WorkspaceResearch,
} from '../../projects/projects.ts'
import { changedSince, REPORT_FILE, reviewedPaths } from '../../reviews/reviews.ts'
import type { Home, Overview } from '../../views.ts'
import { instruct } from '../instruct.ts'
import { rememberProject } from '../session-project.ts'
import { originalStores } from '../transfer.ts'
import type { CompiledTurns } from '../turns.ts'
import { textsOf } from '../wording.ts'
import { type PageLookup, projectById } from './lookup.ts'
import { sourceViews } from './results.ts'
import type { Watcher } from './watcher.ts'

const ARTIFACTS = ['IDEA_REPORT.md', 'EXPERIMENT_PLAN.md', 'EXPERIMENT_LOG.md', REPORT_FILE]

/** A row that names no project is shown with each. */
function isOf(projectId?: string): (row: Record<string, unknown>) => boolean {
  return (row) => !projectId || !row.projectId || row.projectId === projectId
}

async function homeOf(
  host: Host,
  { workspace, wiki }: WorkspaceResearch,
  main?: string,
): Promise<Home> {
  const { state: contents, unreadable } = await wiki.read()
  const projects = projectsByChange(contents)
    .reverse()
    .map(({ id, title, stage, updatedAt, submission, paperDir = 'paper' }) => {
      const folder = workspace.name(join(workspace.research, paperDir))
      return {
        id,
        title,
        stage,
        updatedAt,
        submission,
        paperDir: folder,
        hasPaper: existsSync(join(workspace.root, folder)),
      }
    })
  const lines = unreadable.slice(0, 20).join(', ')
  const kind = wiki.store.notice()
  return {
    projects,
    loosePapers: await findPapers(
      workspace,
      projects.map(({ paperDir }) => paperDir),
      main,
    ),
    isEmpty: [...contents.tables.values()].every(({ size }) => size === 0),
    notice: kind && { kind, text: textsOf(host).notices[kind](workspace.name(wiki.file)) },
    damage: lines ? { file: workspace.name(wiki.file), lines } : undefined,
    originalStore: originalStores(host).find((file) => existsSync(file)),
  }
}

async function overviewOf(
  watcher: Watcher,
  { workspace, wiki }: WorkspaceResearch,
  projectId?: string,
): Promise<Overview> {
  const contents = await wiki.contents()
  const reports = projectId && foldersOf(workspace, projectById(contents, projectId)).reports
  if (reports) watcher.add(workspace, [reports])
  const failed = contents.all('ideas').filter(({ status }) => status === 'failed')
  const reviews = contents.all('reviews').filter(isOf(projectId)).reverse()
  watcher.addFiles(workspace, reviewedPaths(reviews), 'reports')
  const current = await fingerprintsOf(workspace, reviewedPaths(reviews))
  return {
    claims: contents.all('claims').filter(isOf(projectId)),
    liveIdeas: contents
      .all('ideas')
      .filter(({ status }) => status !== 'failed')
      .reverse(),
    // Of every project, since none may repeat them.
    failedIdeas: failed.reverse(),
    reviews: reviews.map((review) => {
      const { id, scope, verdict, issues, summary, createdAt } = review
      const changed = changedSince(current, review)
      return { id, scope, verdict, issues, summary, createdAt, changed }
    }),
    artifacts: reports ? ARTIFACTS.filter((name) => existsSync(join(reports, name))) : [],
  }
}

export function overviewHandlers(
  host: Host,
  lookup: PageLookup,
  watcher: Watcher,
  turns: CompiledTurns,
): Handlers<typeof overviewCalls> {
  return {
    async workspaces({ sessionId }) {
      const current = await lookup.folderOf(sessionId)
      // Other plugins keep working copies there.
      const theirs = realPath(join(host.home, 'quintet'))
      return lookup
        .folders(current)
        .filter((folder) => folder === current || !paths.isInside(theirs, realPath(folder)))
    },

    home(ref) {
      const research = lookup.at(ref)
      watcher.add(research.workspace, [research.workspace.research])
      return homeOf(host, research, ref.main)
    },

    dismissNotice: async (ref) => lookup.at(ref).wiki.store.accident.dismiss(),

    overview: (ref) => overviewOf(watcher, lookup.at(ref), ref.projectId),

    async artifact({ name, projectId, ...ref }) {
      if (!ARTIFACTS.includes(name)) {
        throw new Refusal('unknownReport', `The reports are ${ARTIFACTS.join(', ')}.`, { name })
      }
      const { workspace, wiki } = lookup.at(ref)
      const { reports } = foldersOf(workspace, projectById(await wiki.contents(), projectId))
      const text = workspace.text(join(reports, name), LIMITS.reportBytes)
      if (text !== undefined) return text
      throw new Refusal('reportNotFound', `There is no ${name} yet.`, { name })
    },

    async begin({ direction, ...ref }) {
      const research = lookup.at(ref)
      const agent = await lookup.agentFor(ref, clip(direction, 60))
      const project = await enterStage(research, await addProject(research.wiki, direction), 'idea')
      await rememberProject({ host, agent }, project.id)
      const text = instructionsFor(research.workspace, project)
      instruct({ host, agent }, project.title, text, direction)
      return { projectId: project.id, sessionId: agent.id }
    },

    async runs(ref) {
      const { workspace, wiki } = lookup.at(ref)
      const runs = (await wiki.contents()).all('experiments').filter(isOf(ref.projectId))
      watcher.addFiles(workspace, resultPaths(runs), 'results')
      const current = await resultFingerprints(workspace, runs)
      return runs.map((run) => {
        const { id, name, status, metrics, updatedAt } = run
        const stale = staleMetrics(current, run).map(([metric]) => metric)
        return { id, name, status, metrics, updatedAt, stale, sources: sourceViews(run) }
      })
    },

    turns: async ({ sessionId }) => turns.of(sessionId),
  }
}
