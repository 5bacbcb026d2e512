export { type Hit, SearchIndex } from './search.ts'
export { tokenize } from './tokenize.ts'
