export { compare } from './compare.ts'
export { Editor } from './editor.ts'
