import { registerCommand, requestReveal } from '@dsh-quintet/kit/host'
import { Subscriptions } from '../arxiv/subscriptions.ts'
import type { Diagnostic } from '../latex/diagnostic.ts'
import { instructionsFor } from '../projects/instructions.ts'
import { addProject, enterStage, foldersOf, type Project, projectOf } from '../projects/projects.ts'
import { verdictText } from '../reviews/reviews.ts'
import { pathsOf, wordsOf } from './arguments.ts'
import { en, type Texts, zh } from './command-texts.ts'
import { compilePaper } from './compile.ts'
import { instruct, TOOLS } from './instruct.ts'
import { subscriptionRows } from './notes/reading.ts'
import { refuseReadOnly } from './permission.ts'
import { type Plugin, type Visit, visitOf } from './plugin.ts'
import { runReview } from './review.ts'
import { exportWiki, importWiki } from './transfer.ts'

/** Gives the reply, or none for input that does not fit the hint. */
type Command = (input: string, visit: Visit, say: Texts) => Promise<string | undefined>

async function begin(
  visit: Visit,
  say: Texts,
  project: Project,
  stage: Project['stage'],
  userText?: string,
): Promise<string> {
  const { workspace } = visit
  const entered = await enterStage(visit, project, stage)
  const { reports, paper } = foldersOf(workspace, entered)
  const reply = say.project(
    entered.title,
    entered.id,
    workspace.name(stage === 'writing' ? paper : reports),
  )
  instruct(visit, reply, instructionsFor(workspace, entered), userText)
  return reply
}

function atStage(stage: Project['stage']): Command {
  return async (id, visit, say) =>
    begin(visit, say, projectOf(await visit.wiki.contents(), id), stage)
}

const review: Command = async (input, visit, say) => {
  const [scope, ...words] = wordsOf(input)
  const last = words.at(-1) ?? ''
  const projects = (await visit.wiki.contents()).all('projects')
  const namesProject = projects.some(
    ({ id }) => id === last || (last.length >= 8 && id.startsWith(last)),
  )
  const paths = pathsOf(visit.workspace, namesProject ? words.slice(0, -1) : words)
  if (!scope || paths.length === 0) return undefined
  const { review, roundsLeft, revision } = await runReview(visit, {
    scope,
    paths,
    project_id: namesProject ? last : undefined,
  })
  if (revision) instruct(visit, `${review.verdict}: ${review.summary}`, revision)
  return `${review.verdict}: ${verdictText(review)}\n\n${say.roundsLeft(roundsLeft)}`
}

const compile: Command = async (input, visit, say) => {
  const {
    success,
    errors,
    warnings,
    pdf = '',
  } = await compilePaper(visit, { project_dir: wordsOf(input).join(' ') })
  const lines = (kind: string, found: Diagnostic[]): string[] =>
    found.map(({ file, line, message }) => `${kind} ${file}${line ? `:${line}` : ''}: ${message}`)
  const details = [...lines(say.error, errors), ...lines(say.warning, warnings)]
  if (!success) throw new Error([say.failed, ...details].join('\n'))
  return [say.compiled(pdf), ...details].join('\n')
}

const importCommand: Command = async (input, visit, say) => {
  const words = wordsOf(input)
  const [mode, confirmReplace] = [
    words.includes('--replace') ? 'replace' : 'merge',
    words.includes('--confirm'),
  ] as const
  if (mode === 'replace' && !confirmReplace) throw new Error(say.confirm)
  const path = words
    .filter((word) => !['--replace', '--merge', '--confirm'].includes(word))
    .join(' ')
  const { tables, backup } = await importWiki(visit, { path, mode, confirmReplace })
  const lines = Object.entries(tables).map(([table, { imported, skipped }]) =>
    say.imported(table, imported, skipped),
  )
  return [...lines, ...(backup ? [say.backup(backup)] : [])].join('\n')
}

const subscriptions: Command = async (input, visit, say) => {
  const match = /^(?:(add|remove)\s+(.+)|(check)|list|)$/is.exec(input)
  if (!match) return undefined
  const [, verb = '', query = '', isCheck] = match
  const { workspace, wiki, arxiv, signal } = visit
  const stored = new Subscriptions(workspace)
  if (verb.toLowerCase() === 'remove') await stored.remove(query)
  const checks = isCheck ? await stored.check(arxiv, signal) : []
  if (verb.toLowerCase() === 'add') checks.push(await stored.follow(query, arxiv, signal))
  const lines = subscriptionRows(workspace, await wiki.contents(), {}).flatMap((row) => [
    say.subscription(row.query, row.newCount),
    ...row.newEntries.map(({ id, title }) => `  ${id} ${title}`),
    ...checks.flatMap(({ id, error }) =>
      id === row.id && error ? `  ${say.error}: ${error}` : [],
    ),
  ])
  return lines.join('\n') || say.noSubscription
}

const COMMANDS = {
  'research-idea': async (direction, visit, say) =>
    direction
      ? begin(visit, say, await addProject(visit, direction), 'idea', direction)
      : undefined,
  'research-plan': atStage('plan'),
  'research-review': review,
  'research-import': importCommand,
  'research-export': async (input, visit, say) =>
    say.exported(await exportWiki(visit, wordsOf(input).join(' '))),
  'research-subscriptions': subscriptions,
  'paper-write': atStage('writing'),
  'paper-compile': compile,
} satisfies Record<string, Command>

export function addCommands(plugin: Plugin): void {
  const { host } = plugin
  for (const name of Object.keys(COMMANDS) as (keyof typeof COMMANDS)[]) {
    registerCommand(host, {
      name,
      describe(language) {
        const [description = '', hint = ''] = { en, zh }[language][name]
        return { description, hint }
      },
      async run(input, { agent, language }) {
        const say = { en, zh }[language]
        const visit = visitOf(plugin, agent, host.unloading)
        refuseReadOnly(visit)
        requestReveal(host, agent, TOOLS)
        const reply = await COMMANDS[name](input, visit, say)
        if (reply === undefined) throw new Error(say.usage(name, say[name][1] ?? ''))
        return reply
      },
    })
  }
}
