export { confine } from './confine.ts'
export { readJson, writeJson } from './json.ts'
export { withLock } from './lock.ts'
export { writeText } from './text.ts'
