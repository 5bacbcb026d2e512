import { lstatSync } from 'node:fs'
import { join, relative, sep } from 'node:path'
import { Refusal, refuseNul } from '../errors.ts'

/**
 * Refuses a path that leaves `root`, or that passes through a link or a pipe beneath it. An agent
 * or a cloned repository can plant those to have us read or write elsewhere.
 */
export function confine(root: string, path: string): void {
  refuseNul(path)
  let reached = root
  for (const name of relative(root, path).split(sep)) {
    if (name === '..') throw new Refusal('outside', `${path} is outside ${root}.`, { path, root })
    reached = join(reached, name)
    const entry = lstatSync(reached, { throwIfNoEntry: false })
    if (!entry) return
    if (entry.isFile() || entry.isDirectory()) continue
    const message = `${reached} is a link or a special file. Put a real file or folder in its place.`
    throw new Refusal('linked', message, { path: reached })
  }
}
