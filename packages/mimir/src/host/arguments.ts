import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Workspace } from '../workspace.ts'

/** Splits at spaces, except inside quotes or after a backslash. */
export function wordsOf(input: string): string[] {
  const words = input.matchAll(/"([^"]*)"|'([^']*)'|“([^”]*)”|((?:\\ |\S)+)/g)
  return [...words].map((match) => match.slice(1).join('').replaceAll('\\ ', ' '))
}

/** Puts together the words of a path that was typed with spaces and without quotes. */
export function pathsOf({ root, research }: Workspace, words: string[]): string[] {
  const exists = (path: string): boolean =>
    [root, research].some((base) => existsSync(resolve(base, path)))
  const paths: string[] = []
  for (let start = 0; start < words.length; ) {
    let end = Math.min(words.length, start + 10)
    while (end > start + 1 && !exists(words.slice(start, end).join(' '))) end -= 1
    paths.push(words.slice(start, end).join(' '))
    start = end
  }
  return paths
}
