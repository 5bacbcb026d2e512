import { randomUUID } from 'node:crypto'
import {
  chmodSync,
  existsSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'

interface ReplaceOptions {
  mode?: number
  flush?: boolean
  /** Runs once the new bytes are on disk. If it throws, the file stays as it is. */
  beforeSwap?(): void
}

/**
 * Replaces a file in one step, or not at all. It keeps its mode unless given one. Not with
 * write-file-atomic, which takes a short write on a full disk for a whole one.
 */
export function replaceFile(
  file: string,
  data: string | Uint8Array,
  { mode, flush = true, beforeSwap }: ReplaceOptions = {},
): void {
  const target = existsSync(file) ? realpathSync(file) : file
  const wanted = mode ?? statSync(target, { throwIfNoEntry: false })?.mode
  const next = join(dirname(target), `.${randomUUID()}.saving`)
  try {
    writeFileSync(next, data, { flag: 'wx', mode: wanted, flush })
    if (wanted !== undefined) chmodSync(next, wanted)
    beforeSwap?.()
    renameSync(next, target)
  } finally {
    rmSync(next, { force: true })
  }
}
