import { statSync } from 'node:fs'
import { outputOf } from '../latex/folder.ts'
import type { Sources } from '../latex/sources.ts'
import { LIMITS } from '../limits.ts'
import type { Progress } from '../views.ts'
import type { Workspace } from '../workspace.ts'

const TAIL_BYTES = 20_000

/** DSH's sandbox gives a command's output only at its end, so this reads what TeX has written. */
export function progressOf(workspace: Workspace, sources: Sources, startedAt: number): Progress {
  const seconds = Math.floor((Date.now() - startedAt) / 1_000)
  const [log, blg] = ['log', 'blg'].map((extension) =>
    statSync(workspace.path(outputOf(sources, extension)), { throwIfNoEntry: false }),
  )
  if (!log || log.mtimeMs < startedAt) return { seconds, step: 'starting' }
  if (blg && blg.mtimeMs > log.mtimeMs) return { seconds, step: 'bibliography' }
  const bytes =
    log.size > LIMITS.sourceBytes
      ? undefined
      : workspace.bytes(outputOf(sources, 'log'), LIMITS.logBytes)
  const pages = [...String(bytes?.subarray(-TAIL_BYTES)).matchAll(/\s\[(\d+)[\]\s{<]/g)]
  return { seconds, step: 'typesetting', page: Number(pages.at(-1)?.[1]) || undefined }
}
