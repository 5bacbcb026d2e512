import type { Observed } from './observe.ts'
import { type Plugin, pluginOf } from './plugins.ts'
import type { Repository } from './repository.ts'
import type { Task } from './task.ts'

export interface Score {
  /** None for a pass. */
  faults: string[]
  called: Plugin[]
  /** Whether the plugin that the task calls for left the right record. */
  isUsedWell: boolean
  /** The tools that the model tried although the task rules them out, with or without success. */
  needless: string[]
}

export function isRuledOut(task: Task, tool: string): boolean {
  return task.isUsedWell ? tool === task.rival : pluginOf(tool) !== undefined
}

export async function scoreOf(
  task: Task,
  repository: Repository,
  observed: Observed,
): Promise<Score> {
  const called = [...new Set(observed.calls.flatMap(({ name }) => pluginOf(name) ?? []))]
  const tried = observed.steps.flatMap(({ calls }) => calls.map(({ name }) => name))
  const needless = [...new Set(tried)].filter((tool) => isRuledOut(task, tool))
  const isUsedWell = task.isUsedWell?.(observed) ?? false
  const faults = (await task.isDone(repository, observed)) ? [] : ['task not done']
  if (task.isUsedWell && !isUsedWell) {
    faults.push(called.includes(task.plugin) ? 'plugin used for something else' : 'plugin not used')
  }
  if (needless[0]) faults.push(`needless ${needless.join(', ')}`)
  return { faults, called, isUsedWell, needless }
}
