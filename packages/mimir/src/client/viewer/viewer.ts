import type { PDFDocumentProxy } from 'pdfjs-dist/legacy/build/pdf.mjs'
import { type Around, aroundCursor } from '../../paper/letters.ts'
import { aroundSpot, findInPrint } from '../../paper/printed.ts'
import type { Area, Spot } from '../../paper/spot.ts'
import { openPdf } from './documents.ts'
import { type Quote, selectedQuote } from './quote.ts'
import { Sheet } from './sheet.ts'
import { type TextWidth, textWidthOf } from './text-width.ts'

export interface Position {
  page: number
  pages: number
  /** 1 fits the text's width, without the margins. */
  zoom: number
}

export interface ViewerOptions {
  /** A viewer opens where the last one with this key was left. */
  placeKey: string
  onMove(position: Position): void
  onPick?(spot: Spot, near: Promise<Around | undefined>): void
  /** Not called when a selection ends, so that a click elsewhere keeps the quote. */
  onSelect?(quote: Quote): void
}

/** `offset` counts pages down to the window's top, so it holds at any size and page count. */
interface Place {
  offset: number
  zoom: number
}

const places = new Map<string, Place>()
const RESIZE_MS = 100
/** Pixels to a point, beyond which fitting a narrow text would only make it clumsy. */
const LARGEST_FIT = 1.5

export class Viewer {
  readonly #scroller: HTMLElement
  readonly #onMove: ViewerOptions['onMove']
  readonly #place: Place
  readonly #sheets: Sheet[] = []
  readonly #near = new Set<Sheet>()
  readonly #nearness: IntersectionObserver
  readonly #size: ResizeObserver
  readonly #life = new AbortController()
  #pdf: PDFDocumentProxy | undefined
  #text: TextWidth = { middle: 0.5, share: 1, points: 0 }
  #width = 0
  #mark: HTMLElement | undefined
  #url: string | undefined
  #resizing: number | undefined
  #position = ''

  constructor(scroller: HTMLElement, { placeKey, onMove, onPick, onSelect }: ViewerOptions) {
    this.#scroller = scroller
    this.#onMove = onMove
    this.#place = places.get(placeKey) ?? { offset: 0, zoom: 1 }
    places.set(placeKey, this.#place)
    this.#nearness = new IntersectionObserver((entries) => this.#approach(entries), {
      root: scroller,
      rootMargin: '100% 0px',
    })
    this.#size = new ResizeObserver(() => this.#fit())
    this.#size.observe(scroller)
    const { signal } = this.#life
    scroller.addEventListener('scroll', () => this.#follow(), { signal, passive: true })
    const pick = (event: MouseEvent): void => {
      const spot = this.#sheetOf(event.target)?.spotAt(event)
      const selection = getSelection()
      const isSelecting =
        !selection?.isCollapsed && scroller.contains(selection?.anchorNode ?? null)
      if (spot && this.#pdf && !isSelecting) onPick?.(spot, aroundSpot(this.#pdf, spot))
    }
    scroller.addEventListener('click', pick, { signal })
    const select = (): void => {
      const quote = selectedQuote(scroller)
      if (quote) onSelect?.(quote)
    }
    if (onSelect) document.addEventListener('selectionchange', select, { signal })
  }

  async show(url: string): Promise<void> {
    this.#url = url
    const pdf = await openPdf(url)
    const { width, height } = (await pdf.getPage(1)).getViewport({ scale: 1 })
    const text = await textWidthOf(pdf, width)
    if (this.#url !== url) return pdf.loadingTask.destroy()
    const replaced = this.#pdf
    this.#pdf = pdf
    this.#text = text
    this.#mark?.remove()
    this.#scroller.style.setProperty('--shape', String(width / height))
    this.#resize(pdf.numPages)
    this.#fit()
    this.#draw()
    await replaced?.loadingTask.destroy()
  }

  zoomTo(zoom: number): void {
    this.#place.zoom = zoom
    this.#fit()
  }

  goTo(page: number): void {
    this.#place.offset = page - 1
    this.#fit()
  }

  /** Marks where a place in a LaTeX text is printed, in or near the lines that SyncTeX names. */
  async reveal(lines: Area[], tex: string, offset: number): Promise<void> {
    const pdf = this.#pdf
    const area = pdf && (await findInPrint(pdf, lines, aroundCursor(tex, offset)))
    if (!area || area.page > pdf.numPages) return
    const size = (await pdf.getPage(area.page)).getViewport({ scale: 1 })
    this.#mark?.remove()
    this.#mark = this.#sheets[area.page - 1]?.mark(area, size)
    this.#mark?.scrollIntoView({ block: 'center', inline: 'nearest' })
    this.#follow()
  }

  destroy(): void {
    this.#url = undefined
    this.#life.abort()
    this.#size.disconnect()
    this.#resize(0)
    void this.#pdf?.loadingTask.destroy()
  }

  #resize(pages: number): void {
    for (const sheet of this.#sheets.splice(pages)) {
      this.#nearness.unobserve(sheet.element)
      this.#near.delete(sheet)
      sheet.clear()
      sheet.element.remove()
    }
    while (this.#sheets.length < pages) {
      const sheet = new Sheet(this.#sheets.length + 1)
      this.#sheets.push(sheet)
      this.#scroller.append(sheet.element)
      this.#nearness.observe(sheet.element)
    }
  }

  #sheetOf(target: EventTarget | null): Sheet | undefined {
    const element = target instanceof Element && target.closest<HTMLElement>('.sheet')
    return element ? this.#sheets[Number(element.dataset.page) - 1] : undefined
  }

  #approach(entries: IntersectionObserverEntry[]): void {
    for (const { target, isIntersecting } of entries) {
      const sheet = this.#sheetOf(target)
      if (sheet && isIntersecting) this.#near.add(sheet)
      else if (sheet && this.#near.delete(sheet)) sheet.clear()
    }
    this.#draw()
  }

  #draw(): void {
    for (const sheet of this.#near) if (this.#pdf) void sheet.draw(this.#pdf)
  }

  /** Goes back to the place after a change of size. */
  #fit(): void {
    const { offset, zoom } = this.#place
    const { middle, share, points } = this.#text
    const { clientWidth, style } = this.#scroller
    const fit = Math.max(1, Math.min(1 / share, (LARGEST_FIT * points) / clientWidth))
    style.setProperty('--zoom', String(zoom * fit))
    const sheet = (this.#sheets[Math.floor(offset)] ?? this.#sheets.at(-1))?.element
    if (!sheet?.offsetHeight) {
      // A hidden pane forgets how far it was scrolled.
      this.#width = 0
      return
    }
    if (sheet.offsetWidth !== this.#width) {
      this.#scroller.scrollLeft = sheet.offsetLeft + middle * sheet.offsetWidth - clientWidth / 2
    }
    this.#width = sheet.offsetWidth
    this.#scroller.scrollTop = offset && sheet.offsetTop + (offset % 1) * sheet.offsetHeight
    this.#report()
    clearTimeout(this.#resizing)
    this.#resizing = window.setTimeout(() => this.#draw(), RESIZE_MS)
  }

  #indexAt(top: number): number {
    return Math.max(
      0,
      this.#sheets.findLastIndex(({ element }) => element.offsetTop <= top),
    )
  }

  #follow(): void {
    const { scrollTop } = this.#scroller
    const index = this.#indexAt(scrollTop)
    const sheet = this.#sheets[index]?.element
    if (!sheet?.offsetHeight) return
    const part = (scrollTop - sheet.offsetTop) / sheet.offsetHeight
    this.#place.offset = index + Math.min(Math.max(part, 0), 0.999)
    this.#report()
  }

  #report(): void {
    const { scrollTop, clientHeight } = this.#scroller
    const page = this.#indexAt(scrollTop + clientHeight / 3) + 1
    const position = { page, pages: this.#sheets.length, zoom: this.#place.zoom }
    if (JSON.stringify(position) !== this.#position) this.#onMove(position)
    this.#position = JSON.stringify(position)
  }
}
