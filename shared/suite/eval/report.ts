import type { Task } from './score.ts'
import type { Options, Result } from './trial.ts'

const count = (value: number): string => value.toLocaleString('en')

export function planText(tasks: Task[], url: string, { limits, model }: Options): string {
  const { requests, tokens, seconds } = limits
  return [
    `Running ${tasks.length} task(s) on ${model ?? "DSH's default model"} at ${url}, billed to your key.`,
    `A task ends after ${requests} requests, ${count(tokens)} tokens (cached input included) or ${seconds} seconds.`,
    `In all that is at most ${requests * tasks.length} requests, and about ${count(tokens * tasks.length)} tokens. Ctrl+C stops the run.`,
  ].join('\n')
}

function table(rows: string[][]): string {
  const width = (column: number): number => Math.max(...rows.map((row) => row[column]?.length ?? 0))
  const line = (row: string[]): string => row.map((cell, at) => cell.padEnd(width(at))).join('  ')
  return rows.map((row) => line(row).trimEnd()).join('\n')
}

function share(results: Result[]): string {
  const scored = results.filter(({ verdict }) => verdict !== 'unscored')
  return `${scored.filter(({ verdict }) => verdict === 'pass').length} of ${scored.length}`
}

export function reportText(results: Result[]): string {
  const rows = results.map(({ task, verdict, reasons, called, requests, tokens }) => [
    task.id,
    task.plugin,
    task.isUsedWell ? 'use' : 'leave alone',
    called.join(', ') || '-',
    count(requests),
    count(tokens),
    reasons[0] ? `${verdict}: ${reasons.join('; ')}` : verdict,
  ])
  const tokens = results.reduce((sum, { tokens }) => sum + tokens, 0)
  return [
    table([['Task', 'Plugin', 'Should', 'Called', 'Requests', 'Tokens', 'Result'], ...rows]),
    '',
    `Used when it should be: ${share(results.filter(({ task }) => task.isUsedWell))}`,
    `Left alone otherwise: ${share(results.filter(({ task }) => !task.isUsedWell))}`,
    `Tokens: ${count(tokens)}`,
  ].join('\n')
}
