export { type Block, renderBlock } from './block.ts'
export { type PendingNotice, type PromptSpec, registerPrompt } from './prompt.ts'
