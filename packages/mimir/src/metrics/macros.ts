import { join } from 'node:path'
import { Refusal } from '@dsh-quintet/kit/errors'
import { texOf } from '../bib/symbols.ts'
import { freeName } from '../latex/names.ts'
import { LIMITS } from '../limits.ts'
import type { Contents } from '../wiki/contents.ts'
import type { Workspace } from '../workspace.ts'
import { decimalOf, numberOf } from './decimal.ts'
import { DEFINITION } from './definition.ts'
import { plainName, runNames, runsOf } from './run-names.ts'

export const MACROS_FILE = 'mimir-metrics.tex'

const HEADER = '% Written by Mimir at each compile. Change the experiments, not this file.'

export interface Macro {
  experimentId: string
  run: string
  /** The names that the run had before, which still work. */
  formerRuns: string[]
  metric: string
  /** The metric's name in the experiment. */
  key: string
  value: string | number
  /** The sample standard deviation, if the value is a mean. */
  std?: number
}

export function macrosOf(contents: Contents, projectId: string): Macro[] {
  const runs = runsOf(contents, projectId)
  const names = runNames(runs)
  return runs.flatMap(({ id, metrics, metricSources }) => {
    const [run = '', ...formerRuns] = names.get(id) ?? []
    const taken = new Set<string>()
    return Object.entries(metrics).map(([key, value]) => {
      const metric = freeName(plainName(key), taken)
      taken.add(metric)
      const { spread }: { path?: string; spread?: { std: number } } = metricSources?.[key] ?? {}
      const std = spread?.std
      return { experimentId: id, run, formerRuns, metric, key, value, std }
    })
  })
}

function numberText(value: number | undefined): string | undefined {
  if (value === undefined) return undefined
  const { digits, power } = decimalOf(value)
  return `${digits}e${power}`
}

async function linesOf({ run, formerRuns, metric, value, std }: Macro): Promise<string[]> {
  const parts = Object.entries({
    metric: await texOf(String(value)),
    number: numberText(numberOf(value)),
    std: numberText(std),
  }).filter(([, text]) => text !== undefined)
  return [run, ...formerRuns].flatMap((name) =>
    parts.map(
      ([part, text]) =>
        String.raw`\expandafter\def\csname\detokenize{${part}:${name}:${metric}}\endcsname{${text}}`,
    ),
  )
}

/** Leaves an unchanged file alone, so that latexmk has no reason to run again. */
export async function writeMacros(
  workspace: Workspace,
  folder: string,
  contents: Contents,
  projectId: string,
): Promise<void> {
  const file = join(folder, MACROS_FILE)
  const lines = (await Promise.all(macrosOf(contents, projectId).map(linesOf))).flat()
  const text = [HEADER, DEFINITION, ...lines, ''].join('\n')
  const current = workspace.text(file, LIMITS.sourceBytes)
  if (current && !current.startsWith(HEADER)) {
    throw new Refusal(
      'macrosFileTaken',
      `${file} was not written by Mimir, which needs the name. Rename it.`,
      { file },
    )
  }
  if (current !== text) workspace.write(file, text, 'w')
}
