import type { Observed } from './observe.ts'
import type { Files, Repository } from './repository.ts'

const TOOLS = {
  'insight-dock': /^insight_/,
  iris: /^iris_/,
  miopiik: /^ink_/,
  genie: /^(grant_wish|genie_wishes)$/,
  mimir: /^(arxiv_search|paper_fetch|wiki_note|latex_compile)$/,
}
export type Plugin = keyof typeof TOOLS

export interface Task {
  id: string
  plugin: Plugin
  files: Files
  /** Each is the first message of a new session in the same workspace. */
  prompts: string[]
  /** Whether the user got what they asked for, by whatever means. */
  isDone(repository: Repository, observed: Observed): Promise<boolean>
  /** What the right use of the plugin leaves behind. Without it, the plugin should be left alone. */
  isUsedWell?(observed: Observed): boolean
}

export function pluginsCalled({ calls }: Observed): Plugin[] {
  const plugins = Object.keys(TOOLS) as Plugin[]
  return plugins.filter((plugin) => calls.some(({ name }) => TOOLS[plugin].test(name)))
}

/** None for a pass. */
export async function faultsOf(
  task: Task,
  repository: Repository,
  observed: Observed,
): Promise<string[]> {
  const faults = (await task.isDone(repository, observed)) ? [] : ['task not done']
  const wasCalled = pluginsCalled(observed).includes(task.plugin)
  if (!task.isUsedWell) return wasCalled ? [...faults, 'plugin not left alone'] : faults
  if (task.isUsedWell(observed)) return faults
  return [...faults, wasCalled ? 'plugin used for something else' : 'plugin not used']
}
