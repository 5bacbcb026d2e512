import { MACROS_FILE } from '../metrics/macros.ts'
import type { Workspace } from '../workspace.ts'
import { foldersOf, hasOwnPaper, type Project } from './projects.ts'
import { venueBrief } from './venue.ts'

/** What the agent is to do at the project's stage. */
export function instructionsFor(workspace: Workspace, project: Project): string {
  const { reports, paper } = foldersOf(workspace, project)
  const file = (name: string): string => JSON.stringify(workspace.path(reports, name))
  const main = JSON.stringify(workspace.path(paper, project.entryFile ?? '.'))
  const writing =
    project.stage === 'writing' && hasOwnPaper(workspace, project)
      ? `Read the paper at ${main}, and go on with it where it is. Keep its class, layout and the author's text, and replace only a template's sample text. Its \\metric macros need \\input{${MACROS_FILE}}.`
      : `Write the paper in ${JSON.stringify(paper)}.`
  const steps: Record<Project['stage'], string[]> = {
    idea: [
      'List the failed ideas first (wiki_note list, table ideas, status failed), and repeat none.',
      'Survey the field with arxiv_search and paper_fetch. Keep what matters with add_paper.',
      'Record one testable idea with add_idea.',
      `Fill in ${file('IDEA_REPORT.md')}.`,
    ],
    plan: [
      `Read ${file('IDEA_REPORT.md')}.`,
      `Fill in ${file('EXPERIMENT_PLAN.md')}.`,
      'Record each planned claim with wiki_note add_claim. It stays pending until a run settles it.',
    ],
    experiment: [
      `Follow ${file('EXPERIMENT_PLAN.md')}, and keep notes in ${file('EXPERIMENT_LOG.md')}.`,
      'Record each run with wiki_note add_experiment. Read its numbers from files, by metric_sources.',
      'Settle claims with set_claim, and record a dead end with fail_idea.',
    ],
    writing: [
      `Read the reports in ${JSON.stringify(reports)}, and list the claims and experiments.`,
      `${writing} State as results only the supported claims.`,
      'Add every reference with wiki_note cite, by its arXiv id, DOI or title. Never write a BibTeX entry from memory.',
      'Write every measured number as the \\metric macro that its experiment lists, and choose its precision: \\metric[2]{run}{m} rounds, [1,percent] scales, [3,std] adds the deviation, and \\metricdiff[2]{run}{other}{m} subtracts.',
      'Make tables and figures of results with wiki_note make_table and make_figure.',
      'Run latex_compile on that folder, and fix what it reports until it is clean.',
      'Run wiki_note audit, and mend or report each citation, number and claim that it cannot trace.',
      ...(project.submission
        ? [`${venueBrief(project.submission)} End with wiki_note check_submission.`]
        : []),
    ],
    done: [],
  }
  const heading = `Project ${project.id}, ${JSON.stringify(project.title)}, is at the stage ${project.stage}.`
  return [heading, ...steps[project.stage].map((step, index) => `${index + 1}. ${step}`)].join('\n')
}
