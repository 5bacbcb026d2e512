export { drawThumbnail } from './documents.ts'
export { type Position, Viewer } from './viewer.ts'
