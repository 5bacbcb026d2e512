import { defineTool, type ToolSpec } from '@dsh-quintet/kit/host'
import * as z from 'zod'
import { refuseReadOnly } from '../permission.ts'
import { type Plugin, visitOf } from '../plugin.ts'
import { type Action, parametersSchema } from './action.ts'
import { evidenceActions } from './evidence.ts'
import { experimentActions } from './experiments.ts'
import { ideaActions } from './ideas.ts'
import { paperActions } from './papers.ts'
import { projectActions } from './projects.ts'
import { readingActions } from './reading.ts'

const ACTIONS = {
  ...readingActions,
  ...paperActions,
  ...ideaActions,
  ...projectActions,
  ...experimentActions,
  ...evidenceActions,
} satisfies Record<string, Action>

const DESCRIPTION = `The research wiki. Actions, with [optional] parameters:
list [table status project_id offset limit]; get table id; search query [table]
add_paper arxiv_id title summary [authors url notes]; set_paper arxiv_id [notes tags project_ids relevance_score relevance_reason project_id]
cite arxiv_id [project_id path]: writes the .bib entry and gives its key
add_idea title hypothesis [differs project_id]; fail_idea id reason
add_claim text [evidence]; set_claim id status (pending|supported|invalidated) [evidence]
add_project title; set_project id [stage paper_dir main_file]: both give the next steps
add_experiment project_id name, set_experiment id [refresh]; both [status (running|success|failed) metrics metric_sources log_path]. A source's key is a JSON path or CSV column
add_evidence rel src dst; retract_evidence dedup_key
review scope paths [project_id]: by an independent agent
subscribe query; unsubscribe id; check_subscriptions
export [path]; import [path mode confirmReplace]`

export function wikiTool(plugin: Plugin): ToolSpec<unknown> {
  const names = Object.keys(ACTIONS) as (keyof typeof ACTIONS)[]
  return defineTool({
    name: 'wiki_note',
    description: DESCRIPTION,
    deferrable: true,
    input: z.strictObject({ action: z.enum(names), ...parametersSchema.shape }),
    async run({ action, ...input }, { agent, signal }) {
      const visit = visitOf(plugin, agent, signal)
      if (!(action in readingActions)) refuseReadOnly(visit)
      const result = await ACTIONS[action](input, visit)
      const { unreadable } = await visit.wiki.read()
      const lines = unreadable.slice(0, 20).join(', ')
      const warning =
        lines && `Tell the user: damaged lines of ${visit.wiki.file} were skipped: ${lines}.`
      return { ok: true, ...result, warning: warning || undefined }
    },
  })
}
