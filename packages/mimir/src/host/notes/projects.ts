import { paths } from '@dsh-quintet/kit/files'
import { attachPaper, paperPath } from '../../projects/attach.ts'
import { instructionsFor } from '../../projects/instructions.ts'
import { startFromKit } from '../../projects/kit.ts'
import { addProject, enterStage, foldersOf, projectOf } from '../../projects/projects.ts'
import { setVenue } from '../../projects/venue.ts'
import { removeProject } from '../../wiki/removal.ts'
import { now } from '../../wiki/wiki.ts'
import { runReview } from '../review.ts'
import { rememberProject } from '../session-project.ts'
import { checkSubmission, exportSubmission } from '../submission.ts'
import { TEXTS } from '../texts.ts'
import { exportWiki, importWiki } from '../transfer.ts'
import { action } from './action.ts'
import { importSweep } from './sweep.ts'

const LISTED_FILES = 100

export const projectActions = {
  add_project: action(['title'], async ({ title }, context) => {
    const { workspace, wiki } = context
    const record = await enterStage({ workspace, wiki }, await addProject(wiki, title), 'idea')
    await rememberProject(context, record.id)
    return {
      table: 'projects',
      id: record.id,
      record,
      next: instructionsFor(workspace, record),
    }
  }),

  set_project: action([], async (input, context) => {
    const { stage, paper_dir, title, kit } = input
    const { workspace, wiki } = context
    const main = paths.slashed(input.main_file ?? '') || undefined
    const { id } = projectOf(await wiki.contents(), input.id || input.project_id)
    await rememberProject(context, id)
    if (paper_dir)
      await attachPaper(context, id, await paperPath(workspace, paper_dir), kit ? undefined : main)
    if (kit) await startFromKit(context, { path: kit, main, projectId: id })
    await setVenue(wiki, id, {
      name: input.venue,
      pageLimit: input.page_limit,
      until: input.limit_until,
      isAnonymous: input.anonymous,
      authors: input.authors,
      criteria: input.criteria,
    })
    const changed = await wiki.patch('projects', id, () => ({
      title: title || undefined,
      entryFile: kit ? undefined : main,
      updatedAt: now(),
    }))
    const record = stage ? await enterStage(context, changed, stage) : changed
    const next = stage || kit ? instructionsFor(workspace, record) : undefined
    const folder = workspace.name(foldersOf(workspace, record).paper)
    return { table: 'projects', id, paperDir: record.paperDir, path: folder, record, next }
  }),

  remove_project: action(['id'], async (input, { wiki }) => {
    const { id } = projectOf(await wiki.contents(), input.id)
    return { table: 'projects', id, backup: await removeProject(wiki, id) }
  }),

  check_submission: action([], ({ path, project_id }, context) =>
    checkSubmission(context, TEXTS.en, { path, projectId: project_id }),
  ),

  export_arxiv: action([], async ({ path, project_id }, context) => {
    const { files, ...exported } = await exportSubmission(context, TEXTS.en, {
      path,
      projectId: project_id,
    })
    return { ...exported, fileCount: files.length, files: files.slice(0, LISTED_FILES) }
  }),

  review: action([], async ({ scope, ...input }, context) => {
    const { review, roundsLeft, revision } = await runReview(context, {
      ...input,
      scope: scope || 'paper',
    })
    const { id, verdict, issues, summary } = review
    const next = revision?.split('\n', 1)[0]
    return { table: 'reviews', id, verdict, issues, summary, roundsLeft, next }
  }),

  export: action([], async ({ path }, context) => ({ path: await exportWiki(context, path) })),

  import: action([], (input, context) => {
    const { path, mode, confirmReplace } = input
    if (/\.[ct]sv$/i.test(path ?? '')) return importSweep(input, context)
    return importWiki(context, { path, mode, confirmReplace })
  }),
}
