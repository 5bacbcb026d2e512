import { Failure, type SessionProps, useRefreshAfter } from '@dsh-quintet/kit/ui'
import { type ReactElement, useCallback, useState } from 'react'
import type { NoteView } from '../contract.ts'
import { Archive } from './Archive.tsx'
import { DamageNotice } from './DamageNotice.tsx'
import { useQuery, useText } from './hooks.ts'
import { type Moved, MovedBar } from './MovedBar.tsx'
import { NoteList } from './NoteList.tsx'
import { ReasonForm } from './ReasonForm.tsx'
import { UndoBar } from './UndoBar.tsx'
import { useKeptFocus } from './useKeptFocus.ts'

export function Dock({ sessionId }: SessionProps): ReactElement {
  const t = useText()
  const { data: dock, error } = useQuery('dock', { sessionId })
  // Both outlive the note's place in the list: it may be the last one, or expire meanwhile.
  const [closed, setClosed] = useState<NoteView>()
  const [explaining, setExplaining] = useState<NoteView>()
  const [moved, setMoved] = useState<Moved>()
  const [isArchiveOpen, setArchiveOpen] = useState(false)
  const forgetClosed = useCallback(() => setClosed(undefined), [])
  const forgetMoved = useCallback(() => setMoved(undefined), [])
  const section = useKeptFocus()
  useRefreshAfter(dock?.expiresInMs)

  const hasNotes = dock !== undefined && dock.notes.length > 0
  const canUndo = dock?.enabled && closed && !dock.notes.some(({ id }) => id === closed.id)
  const isShown = Boolean(hasNotes || canUndo || moved || explaining || dock?.damage || error)

  return (
    <>
      {isShown && (
        <section ref={section} className="q-dock" aria-label={t('title')}>
          {error ? <Failure error={error} /> : null}
          {dock?.damage && <DamageNotice sessionId={sessionId} damage={dock.damage} />}
          {hasNotes && (
            <NoteList
              sessionId={sessionId}
              dock={dock}
              explainedId={explaining?.id}
              onClosed={setClosed}
              onExplain={setExplaining}
              onMoved={setMoved}
              onOpenArchive={() => setArchiveOpen(true)}
            />
          )}
          {explaining && (
            <ReasonForm
              key={explaining.id}
              sessionId={sessionId}
              note={explaining}
              onCancel={() => setExplaining(undefined)}
              onClosed={() => {
                setExplaining(undefined)
                setClosed(explaining)
              }}
            />
          )}
          {canUndo && (
            <UndoBar key={closed.id} sessionId={sessionId} note={closed} onDone={forgetClosed} />
          )}
          {moved && <MovedBar key={moved.id} moved={moved} onDone={forgetMoved} />}
        </section>
      )}
      {isArchiveOpen && <Archive sessionId={sessionId} onClose={() => setArchiveOpen(false)} />}
    </>
  )
}
