import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { writeJson } from '@dsh-quintet/kit/files'
import { type Agent, type Confirmation, confirm, type Host } from '@dsh-quintet/kit/host'
import { fenced } from '@dsh-quintet/kit/text'
import { type Programs, programsOf } from '../git/programs.ts'
import type { Repository } from '../git/repository.ts'

/** A tool call, or a click that stands for one. */
export interface Asker {
  agent: Agent
  signal: AbortSignal
}

const ANSWER_MS = 10 * 60_000

const WORDS = {
  en: {
    programs: 'Let git run what this repository’s own config names?',
    why: 'It would run outside the sandbox, and an agent can edit that config. You are asked again if it changes.',
    publish: 'Let this wish publish these branches?',
    how: 'Fast-forward only, with their pull requests.',
    yes: 'Allow',
    no: 'Do not allow',
  },
  zh: {
    programs: '允许 git 运行这个仓库自己的配置所指定的程序吗？',
    why: '它们会在沙箱之外运行，而 agent 能修改这份配置。配置一有变化就会再次询问。',
    publish: '允许这个愿望发布这些分支吗？',
    how: '只允许快进推送，并创建或更新相应的 pull request。',
    yes: '允许',
    no: '不允许',
  },
}

async function requireYes(
  host: Host,
  call: Asker,
  what: string,
  asked: Pick<Confirmation, 'question' | 'detail'>,
): Promise<void> {
  const { yes, no } = WORDS[host.language.value]
  const { answer } = await confirm(host, call, {
    header: 'Genie',
    ...asked,
    yes,
    no,
    timeoutMs: ANSWER_MS,
  })
  if (answer === 'yes') return
  const why =
    answer === 'nobody' ? 'and nobody can be asked here: use DSH Web' : 'who did not give it'
  throw new Refusal('unapproved', `${what} needs approval from the user, ${why}.`)
}

const fileOf = (host: Host, { digest }: Programs): string =>
  join(host.dataDir, 'approvals', `${digest}.json`)

/** What the repository's own config would have git run, unless the user has approved exactly that. */
export function unapprovedPrograms(host: Host, repository: Repository): Programs | undefined {
  const programs = programsOf(repository)
  return programs.lines.length > 0 && !existsSync(fileOf(host, programs)) ? programs : undefined
}

export function approvePrograms(host: Host, { gitDir }: Repository, programs: Programs): void {
  writeJson(fileOf(host, programs), {
    version: 1,
    at: Date.now(),
    gitDir,
    programs: programs.lines,
  })
}

/** Without a call to ask in, it only refuses. */
export async function requireApprovedPrograms(
  host: Host,
  repository: Repository,
  call?: Asker,
): Promise<void> {
  const programs = unapprovedPrograms(host, repository)
  if (!programs) return
  const listed = programs.lines.join('; ')
  const what = `Running what the repository’s git config names (${listed})`
  if (!call)
    throw new Refusal('programs', `${what} needs approval from the user, on the Genie page.`, {
      programs: listed,
    })
  const words = WORDS[host.language.value]
  const detail = `${words.why}\n\n${fenced([repository.root, ...programs.lines].join('\n'))}`
  await requireYes(host, call, what, { question: words.programs, detail })
  approvePrograms(host, repository, programs)
}

export function requirePublishing(
  host: Host,
  call: Asker,
  branches: string[],
  pushUrls: string[],
): Promise<void> {
  const words = WORDS[host.language.value]
  const detail = `${words.how}\n\n${fenced([...branches, ...pushUrls.map((url) => `→ ${url}`)].join('\n'))}`
  return requireYes(host, call, 'Publishing these branches', { question: words.publish, detail })
}
