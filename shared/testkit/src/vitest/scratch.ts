import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll } from 'vitest'

/** An empty folder that lasts as long as the enclosing suite. */
export function scratchFolder(): string {
  const dir = mkdtempSync(join(tmpdir(), 'quintet-scratch-'))
  afterAll(() => rmSync(dir, { recursive: true, force: true }))
  return dir
}
