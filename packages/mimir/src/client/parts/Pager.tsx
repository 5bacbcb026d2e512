import { ICONS, IconButton, usePlugin } from '@dsh-quintet/kit/ui'
import { type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react'
import { PAGE_SIZE, pageOf } from '../../paging.ts'
import { useText } from '../hooks.ts'

interface PagerProps {
  page: number
  total: number
  onChange(page: number): void
}

/** Goes after its list, whose top it brings into view on a change of page. */
export function Pager({ page, total, onChange }: PagerProps): ReactElement | null {
  const t = useText()
  const { language } = usePlugin()
  const bar = useRef<HTMLDivElement>(null)
  const last = Math.max(0, Math.ceil(total / PAGE_SIZE) - 1)
  useEffect(() => {
    if (page > last) onChange(last)
  }, [page, last, onChange])
  if (last === 0) return null

  function turnTo(next: number): void {
    onChange(next)
    bar.current?.parentElement?.scrollIntoView({ block: 'start' })
  }
  const counts = [page * PAGE_SIZE + 1, Math.min(total, (page + 1) * PAGE_SIZE), total]
  const [from, to, all] = counts.map((count) => count.toLocaleString(language))
  return (
    <div className="pager" ref={bar}>
      <IconButton
        path={ICONS.left}
        label={t('page.previous')}
        disabled={page === 0}
        onClick={() => turnTo(page - 1)}
      />
      <span className="q-muted">{t('page.range', { from, to, all })}</span>
      <IconButton
        path={ICONS.right}
        label={t('page.next')}
        disabled={page >= last}
        onClick={() => turnTo(page + 1)}
      />
    </div>
  )
}

interface PagedProps<Item> {
  items: Item[]
  children(shown: Item[]): ReactNode
}

/** Draws a long list a page at a time. */
export function Paged<Item>({ items, children }: PagedProps<Item>): ReactElement {
  const [page, setPage] = useState(0)
  return (
    <>
      {children(pageOf(items, page))}
      <Pager page={page} total={items.length} onChange={setPage} />
    </>
  )
}
