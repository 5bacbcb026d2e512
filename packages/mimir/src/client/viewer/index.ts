export { drawThumbnail } from './documents.ts'
export type { Quote } from './quote.ts'
export { type Position, Viewer, type ViewerOptions } from './viewer.ts'
