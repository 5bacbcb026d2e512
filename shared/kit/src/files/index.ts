export { confine } from './confine.ts'
export { writeText } from './text.ts'
export { readJson, writeJson } from './json.ts'
