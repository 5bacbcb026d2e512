import { ICONS, Icon, IconButton } from '@dsh-quintet/kit/ui'
import { type ReactElement, useRef, useState } from 'react'
import type { DockView, NoteView } from '../contract.ts'
import { useText } from './hooks.ts'
import { ARCHIVE, BULB } from './icons.ts'
import type { Moved } from './MovedBar.tsx'
import { NoteCard } from './NoteCard.tsx'
import { Stepper } from './Stepper.tsx'
import { useSight } from './useSight.ts'

interface NoteListProps {
  sessionId: string
  dock: DockView
  /** The note for which the user is typing a reason. */
  explainedId: string | undefined
  onClosed(note: NoteView): void
  onExplain(note: NoteView): void
  onMoved(moved: Moved): void
  onOpenArchive(): void
}

/** The dock's one line, which expands to a note and steps through the others. */
export function NoteList(props: NoteListProps): ReactElement | null {
  const { sessionId, dock } = props
  const { notes } = dock
  const t = useText()
  const line = useRef<HTMLDivElement>(null)
  /** The note that is expanded. When it goes, the one that takes its place is shown. */
  const [chosen, setChosen] = useState<{ id: string; index: number }>()
  useSight(line, sessionId, dock.awaitingSight)

  const found = notes.findIndex(({ id }) => id === chosen?.id)
  const index = found >= 0 ? found : Math.min(chosen?.index ?? Infinity, notes.length - 1)
  const note = notes[index]
  if (!note) return null
  const choose = (index: number): void => setChosen({ id: notes[index]?.id ?? note.id, index })
  const toggle = (): void => (chosen ? setChosen(undefined) : choose(index))

  return (
    <>
      <div className="line" ref={line}>
        <button
          type="button"
          className="toggle"
          data-takes-focus
          aria-expanded={chosen !== undefined}
          onClick={toggle}
        >
          <Icon path={BULB} />
          <span className="count" aria-live="polite">
            {t(notes.length === 1 ? 'count.one' : 'count.many', { count: notes.length })}
          </span>
          <span className="preview">{!chosen && note.title}</span>
        </button>
        {chosen && notes.length > 1 && (
          <Stepper
            index={index}
            count={notes.length}
            labels={[t('previous'), t('next')]}
            onStep={choose}
          />
        )}
        <IconButton path={ARCHIVE} label={t('archive.open')} onClick={props.onOpenArchive} />
        <IconButton
          path={chosen ? ICONS.down : ICONS.up}
          label={t(chosen ? 'collapse' : 'expand')}
          onClick={toggle}
        />
      </div>
      {chosen && (
        <NoteCard
          key={note.id}
          sessionId={sessionId}
          note={note}
          isRunning={dock.isRunning}
          hasActions={props.explainedId !== note.id}
          onClosed={() => props.onClosed(note)}
          onExplain={() => props.onExplain(note)}
          onMoved={(destination) => props.onMoved({ ...destination, title: note.title })}
        />
      )}
    </>
  )
}
