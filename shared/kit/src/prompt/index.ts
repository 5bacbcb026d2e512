export { type Block, renderBlock } from './block.ts'
export { type PromptSpec, registerPrompt } from './prompt.ts'
export { type PendingNotice, registerState } from './state.ts'
