import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import type { Log } from '../src/records/logs.ts'
import type { Books } from '../src/store/books.ts'
import { Workspace } from '../src/store/workspace.ts'

export function scratchWorkspace(): Workspace & Disposable {
  const cwd = mkdtempSync(join(tmpdir(), 'quintet-bench-'))
  const dispose = (): void => rmSync(cwd, { recursive: true })
  return Object.assign(new Workspace(cwd, '.dsh/miopiik'), { [Symbol.dispose]: dispose })
}

export function seed(books: Books, log: Log, records: object[]): void {
  mkdirSync(books.dir, { recursive: true })
  writeFileSync(books.fileOf(log), records.map((record) => `${JSON.stringify(record)}\n`).join(''))
}
