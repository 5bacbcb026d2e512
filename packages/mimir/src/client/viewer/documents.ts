import {
  GlobalWorkerOptions,
  getDocument,
  type PDFDocumentProxy,
  PDFWorker,
} from 'pdfjs-dist/legacy/build/pdf.mjs'

const ASSETS = new URL('.', import.meta.url).href
const THUMBNAIL_PIXELS = 400

GlobalWorkerOptions.workerSrc = `${ASSETS}pdf.worker.min.mjs`
let worker: PDFWorker | undefined

/** Reads the whole file at once, since the next compile rewrites it in place. */
export async function openPdf(url: string): Promise<PDFDocumentProxy> {
  const response = await fetch(url)
  if (!response.ok) throw new Error((await response.json()).message)
  const data = await response.arrayBuffer()
  worker ??= new PDFWorker()
  return getDocument({ data, worker, cMapUrl: ASSETS, standardFontDataUrl: ASSETS }).promise
}

export async function drawThumbnail(url: string, canvas: HTMLCanvasElement): Promise<void> {
  const pdf = await openPdf(url)
  try {
    const page = await pdf.getPage(1)
    const { width, height } = page.getViewport({ scale: 1 })
    const viewport = page.getViewport({ scale: THUMBNAIL_PIXELS / Math.max(width, height) })
    Object.assign(canvas, { width: viewport.width, height: viewport.height })
    await page.render({ canvas, viewport }).promise
  } finally {
    await pdf.loadingTask.destroy()
  }
}
