import type { Channel } from '@dsh-quintet/kit/channel'
import { Refusal } from '@dsh-quintet/kit/errors'
import { type Agent, type Host, runConfined, workingFolder } from '@dsh-quintet/kit/host'
import type { Settings } from '@dsh-quintet/kit/settings'
import type { Arxiv } from '../arxiv/arxiv.ts'
import { Subscriptions } from '../arxiv/subscriptions.ts'
import type { Config } from '../config.ts'
import type { Literature } from '../literature/literature.ts'
import type { WorkspaceResearch } from '../projects/projects.ts'
import type { HomeStorage } from '../wiki/copies.ts'
import { Git } from '../wiki/git.ts'
import { Wiki } from '../wiki/wiki.ts'
import { Workspace } from '../workspace.ts'
import type { Audits } from './audits.ts'
import type { Compiles } from './compiles.ts'
import type { Reviewers } from './reviewers.ts'

/** What all sessions share. */
export interface Plugin {
  host: Host
  settings: Settings<Config>
  /** The profile's config alone, which is the only source of what widens a compile's powers. */
  profile(): Config
  literature: Literature
  arxiv: Arxiv
  reviewers: Reviewers
  channel: Channel
  compiles: Compiles
  audits: Audits
}

/** All that a tool call or a command can use. */
export interface CallContext extends Plugin, WorkspaceRecords {
  agent: Agent
  signal: AbortSignal
}

/** The parts that one function uses, so that the workbench can supply them too. */
export type Uses<Name extends keyof CallContext> = Pick<CallContext, Name>

/** All that Mimir keeps for one workspace. */
export interface WorkspaceRecords extends WorkspaceResearch {
  subscriptions: Subscriptions
}

export function recordsAt(
  { host, settings, channel }: Uses<'host' | 'settings' | 'channel'>,
  cwd: string,
): WorkspaceRecords {
  const workspace = new Workspace(cwd, settings.value.workspaceDir)
  // In the sandbox, since a repository's config can name programs for git to run.
  const confinement = { cwd: workspace.root, mode: 'read-only' } as const
  const storage: HomeStorage = {
    copies: host.workspaceFolder('copies', workspace.research),
    backups: host.workspaceFolder('backups', workspace.research),
    git: new Git(workspace.root, (command, timeoutMs) =>
      runConfined(host, confinement, { ...command, timeoutMs, signal: host.unloading }),
    ),
    report: (what, error) => host.report(what, error),
  }
  return {
    workspace,
    wiki: new Wiki(workspace, storage, () => channel.push('wiki')),
    subscriptions: new Subscriptions(workspace, storage, () => channel.push('subscriptions')),
  }
}

export function contextOf(plugin: Plugin, agent: Agent, signal: AbortSignal): CallContext {
  const cwd = workingFolder(plugin.host, agent)
  if (!cwd) throw new Refusal('noWorkspace', 'This session has no workspace.')
  const stopping = AbortSignal.any([signal, plugin.host.unloading])
  return { ...plugin, ...recordsAt(plugin, cwd), agent, signal: stopping }
}
