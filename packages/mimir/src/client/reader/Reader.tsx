import { Button, ErrorText, Loaded, Placeholder, useAction } from '@dsh-quintet/kit/ui'
import { type ReactElement, useEffect, useState } from 'react'
import { useQuery, useText } from '../hooks.ts'
import { useViewer } from '../paper/useViewer.ts'
import { Zoom } from '../paper/Zoom.tsx'
import { moveTo } from '../place.ts'
import { useSelection } from '../selection.ts'
import type { Quote } from '../viewer/index.ts'
import { NoteForm } from './NoteForm.tsx'
import { PageNotes } from './PageNotes.tsx'

/** A library paper's PDF beside its notes. */
export function Reader({ id }: { id: string }): ReactElement {
  const t = useText()
  const { workspace } = useSelection().ref
  const paper = useQuery('keptPaper', { workspace, id })
  const opening = useAction()
  const [selected, setSelected] = useState<Quote>()
  const address = `research/library-pdf/${encodeURIComponent(id)}?${new URLSearchParams({ workspace })}`
  const viewing = useViewer({ placeKey: address, onSelect: setSelected })
  const { scroller, viewer, position } = viewing
  const error = viewing.error ?? opening.error

  useEffect(() => {
    if (viewer) opening.run(() => viewer.show(new URL(address, document.baseURI).href))
  }, [viewer])

  function dropQuote(): void {
    getSelection()?.removeAllRanges()
    setSelected(undefined)
  }

  return (
    <div className="paper reader">
      <div className="toolbar">
        <Button size="sm" variant="outline" onClick={() => moveTo({ reading: undefined })}>
          {t('reader.back')}
        </Button>
        <span className="file-name grow" title={paper.data?.title}>
          {paper.data?.title}
        </span>
        {position && (
          <>
            <span className="q-muted">{t('pdf.page', { ...position })}</span>
            <Zoom viewer={viewer} zoom={position.zoom} />
          </>
        )}
      </div>
      <div className="panes">
        <section aria-label={t('pdf')}>
          {!position && !error && <Placeholder>{t('pdf.loading')}</Placeholder>}
          <ErrorText error={error} />
          <div className="sheets" ref={scroller} />
        </section>
        <aside aria-label={t('paper.notes')}>
          {position && (
            <NoteForm
              id={id}
              page={selected?.page ?? position.page}
              quote={selected?.quote ?? ''}
              onDropQuote={dropQuote}
            />
          )}
          <Loaded query={paper}>
            {({ notes }) => <PageNotes notes={notes} onGo={(page) => viewer?.goTo(page)} />}
          </Loaded>
        </aside>
      </div>
    </div>
  )
}
