import { basename } from 'node:path'
import { problemOf } from '@dsh-quintet/kit/errors'
import { removeFolder } from '@dsh-quintet/kit/files'
import { type CommandSpec, registerCommand, requestReveal } from '@dsh-quintet/kit/host'
import type { Diagnostic } from '../latex/diagnostic.ts'
import { instructionsFor } from '../projects/instructions.ts'
import { addProject, enterStage, foldersOf, type Project, projectOf } from '../projects/projects.ts'
import { verdictText } from '../reviews/reviews.ts'
import { followMove } from '../wiki/moved.ts'
import { pathsOf, wordsOf } from './arguments.ts'
import { grantsOf } from './attachments.ts'
import { auditCommand } from './audit-command.ts'
import { compilePaper } from './compile.ts'
import { contextOf, type Plugin, type Uses } from './context.ts'
import { importCommand } from './import-command.ts'
import { instruct, TOOLS } from './instruct.ts'
import { subscriptionRows } from './notes/reading.ts'
import { refuseReadOnly } from './permission.ts'
import {
  type Command,
  checkCommand,
  exportCommand,
  projectToWrite,
  removeCommand,
  splitProject,
  venueCommand,
} from './project-commands.ts'
import { runReview } from './review.ts'
import { rememberProject, sessionProjectId } from './session-project.ts'
import { TEXTS, type Texts } from './texts.ts'
import { exportWiki } from './transfer.ts'
import { diagnosticText, problemText } from './wording.ts'

const ROW_CHARACTERS = 80

async function begin(
  { host, agent, workspace, wiki }: Uses<'host' | 'agent' | 'workspace' | 'wiki'>,
  say: Texts,
  project: Project,
  stage: Project['stage'],
  userText?: string,
): Promise<string> {
  const entered = await enterStage({ workspace, wiki }, project, stage)
  await rememberProject({ host, agent }, entered.id)
  const { reports, paper } = foldersOf(workspace, entered)
  const reply = say.project(
    entered.title,
    entered.id,
    workspace.name(stage === 'writing' ? paper : reports),
  )
  instruct({ host, agent }, reply, instructionsFor(workspace, entered), userText)
  return reply
}

function atStage(stage: Project['stage']): Command {
  return async (given, context, say) => {
    const id = given || (await sessionProjectId(context))
    return begin(context, say, projectOf(await context.wiki.contents(), id), stage)
  }
}

const review: Command = async (input, context, say) => {
  const { workspace, wiki } = context
  const { rest, projectId } = splitProject(await wiki.contents(), wordsOf(input))
  const [scope = 'paper', ...words] = rest
  // A file alone is what to review, and not a label for the paper.
  const isFile = !words[0] && !!workspace.stamp(scope)
  const { review, roundsLeft, revision } = await runReview(context, {
    scope: isFile ? basename(scope) : scope,
    paths: isFile ? [scope] : pathsOf(workspace, words),
    project_id: projectId ?? (await sessionProjectId(context)),
  })
  if (revision) instruct(context, `${review.verdict}: ${review.summary}`, revision)
  return `${review.verdict}: ${verdictText(review)}\n\n${say.roundsLeft(roundsLeft)}`
}

const compile: Command = async (input, context, say) => {
  const request = input
    ? { project_dir: wordsOf(input).join(' ') }
    : { project_id: await sessionProjectId(context) }
  const {
    success,
    errors,
    warnings,
    pdf = '',
    best_effort_pdf,
    program,
    pages,
  } = await compilePaper(context, request, true)
  const lines = (kind: string, found: Diagnostic[]): string[] =>
    found.map(
      (one) => `${kind} ${one.file}${one.line ? `:${one.line}` : ''}: ${diagnosticText(say, one)}`,
    )
  const details = [...lines(say.error, errors), ...lines(say.warning, warnings)]
  if (best_effort_pdf) details.push(say.bestEffort(best_effort_pdf))
  if (!success) throw new Error([say.failed, ...details].join('\n'))
  return [
    say.compiled(pdf),
    ...details,
    ...(program && pages ? [say.madeBy(program, pages)] : []),
  ].join('\n')
}

const subscriptionsCommand: Command = async (
  input,
  { subscriptions, wiki, arxiv, signal },
  say,
) => {
  const match = /^(?:(add|remove)\s+(.+)|(check)|list|)$/is.exec(input)
  if (!match) return undefined
  const [, verb = '', query = '', isCheck] = match
  if (verb.toLowerCase() === 'remove') await subscriptions.remove(query)
  const checks = isCheck ? await subscriptions.check(arxiv, signal) : []
  if (verb.toLowerCase() === 'add') checks.push(await subscriptions.follow(query, arxiv, signal))
  const lines = subscriptionRows(subscriptions, await wiki.contents(), {}).flatMap((row) => [
    say.subscription(row.query, row.newCount),
    ...row.newEntries.map(({ id, title }) => `  ${id} ${title}`),
    ...checks.flatMap(({ id, problem }) =>
      id === row.id && problem ? `  ${say.error}: ${problemText(say, problem)}` : [],
    ),
  ])
  return lines.join('\n') || say.noSubscription
}

const wipe: Command = async (input, { host, workspace, wiki, subscriptions }, say) => {
  if (input !== '--confirm') throw new Error(say.confirmWipe)
  // Or the copy from before a rename would outlive the wipe.
  await wiki.read()
  await followMove(workspace, (store, path) => host.workspaceFolder(store, path))
  // Or a linked file would fill the wiki again.
  await removeFolder(grantsOf({ host, workspace }).folder)
  await wiki.wipe()
  await subscriptions.wipe()
  return say.wiped
}

const COMMANDS = {
  'research-idea': async (direction, context, say) =>
    direction
      ? begin(context, say, await addProject(context.wiki, direction), 'idea', direction)
      : undefined,
  'research-plan': atStage('plan'),
  'research-review': review,
  'research-import': importCommand,
  'research-export': async (input, context, say) =>
    say.exported(await exportWiki(context, wordsOf(input).join(' '))),
  'research-subscriptions': subscriptionsCommand,
  'research-restore': async (input, { wiki }, say) =>
    input ? undefined : say.restored(await wiki.restore()),
  'research-wipe': wipe,
  'research-remove': removeCommand,
  'paper-write': async (input, context, say) =>
    begin(context, say, await projectToWrite(input, context), 'writing'),
  'paper-venue': venueCommand,
  'paper-compile': compile,
  'paper-audit': auditCommand,
  'paper-check': checkCommand,
  'paper-export': exportCommand,
} satisfies Record<string, Command>

/** DSH cuts a reply off at the end of its row, and lets the user open it only if it has a line break. */
function openable(reply: string): string {
  return reply.length > ROW_CHARACTERS && !reply.includes('\n') ? `${reply}\n` : reply
}

function commandNamed(plugin: Plugin, name: keyof typeof COMMANDS): CommandSpec {
  const { host } = plugin
  return {
    name,
    describe(language) {
      const [description = '', hint = ''] = TEXTS[language][name]
      return { description, hint }
    },
    async run(input, { agent, language }) {
      const say = TEXTS[language]
      try {
        const context = contextOf(plugin, agent, host.unloading)
        if (name !== 'paper-audit') refuseReadOnly(context)
        requestReveal(host, agent, TOOLS)
        const { store } = context.wiki
        const before = store.notice()
        const reply = await COMMANDS[name](input, context, say)
        if (reply === undefined) throw new Error(say.usage(name, say[name][1] ?? ''))
        // A past accident has been on the page since it happened.
        const notice = store.notice()
        const isNews = notice && (notice !== before || notice !== store.accident.read()?.kind)
        return isNews ? `${reply}\n\n${say.notices[notice](store.file)}` : openable(reply)
      } catch (error) {
        throw new Error(openable(problemText(say, problemOf(error))), { cause: error })
      }
    },
  }
}

export function addCommands(plugin: Plugin): void {
  const names = Object.keys(COMMANDS) as (keyof typeof COMMANDS)[]
  registerCommand(plugin.host, ...names.map((name) => commandNamed(plugin, name)))
}
