import { ErrorText, IconButton, Placeholder, useAction, usePlugin } from '@dsh-quintet/kit/ui'
import { type ReactElement, useEffect, useRef, useState } from 'react'
import type { Area, Cursor } from '../../paper/spot.ts'
import { useQuery, useText } from '../hooks.ts'
import { ICONS } from '../icons.ts'
import { fileUrl, useSelection } from '../selection.ts'
import { useViewer } from './useViewer.ts'
import { Zoom } from './Zoom.tsx'

/** A place in the source, with the text around it. */
export interface Sought {
  file: string
  line: number
  text: string
  offset: number
  /** Whether to say nothing if the PDF does not have it. */
  isQuiet?: boolean
}

interface PdfProps {
  /** It stays mounted when hidden, to keep the last good PDF through a failed compile. */
  isShown: boolean
  stamp?: string
  /** Why what it shows is not what the last compile was to make. */
  flaw?: 'old' | 'withErrors'
  placeKey: string
  unsaved: string[]
  /** A new object for each jump. */
  sought?: Sought
  onJump(to: Cursor): void
}

/** Asks nothing during a compile, since it is mounted only while there is a whole PDF. */
function Freshness({ unsaved }: { unsaved: string[] }): ReactElement {
  const t = useText()
  const saved = useQuery('newerThanPdf', useSelection().ref).data ?? []
  const files = [...new Set([...unsaved, ...saved])].join(', ')
  return (
    <span className="q-muted file-name grow" title={files}>
      {files && <span className="dot" data-tone="busy" />}
      {t(files ? 'pdf.stale' : 'pdf.hint', { files })}
    </span>
  )
}

export function Pdf(props: PdfProps): ReactElement {
  const { isShown, stamp, flaw, placeKey, unsaved, sought, onJump } = props
  const t = useText()
  // Not `useCall`, which would refetch every live query.
  const { client } = usePlugin()
  const { ref } = useSelection()
  const action = useAction()
  const [shown, setShown] = useState<string>()
  const jump = useRef(onJump)
  jump.current = onJump
  const { scroller, viewer, position, error } = useViewer({
    placeKey,
    onPick: (spot, near) =>
      action.run(async () => {
        const input = { ...ref, ...spot, near: await near }
        jump.current((await client.call('locate', input)) as Cursor)
      }),
  })

  useEffect(() => {
    if (!viewer || !stamp || stamp === shown) return
    action.run(() => viewer.show(fileUrl('pdf', ref, { v: stamp })).then(() => setShown(stamp)))
  }, [viewer, stamp])

  const isOpen = !!shown
  useEffect(() => {
    if (!viewer || !sought || !isOpen) return
    const { file, line, text, offset, isQuiet } = sought
    const revealed = client
      .call('printed', { ...ref, file, line })
      .then((lines) => viewer.reveal(lines as Area[], text, offset))
    action.run(() => (isQuiet ? revealed.catch(() => {}) : revealed))
  }, [sought, isOpen])

  const download = (): void => {
    const href = fileUrl('pdf', ref, { v: stamp ?? '' })
    const download = placeKey.replace(/.*\/|tex$/gi, '').concat('pdf')
    Object.assign(document.createElement('a'), { href, download }).click()
  }

  return (
    <section className="side" aria-label={t('pdf')} hidden={!isShown}>
      {position ? (
        <div className="toolbar">
          <span className="q-muted">{t('pdf.page', { ...position })}</span>
          {flaw ? (
            <span className="q-muted file-name grow">{t(`pdf.${flaw}`)}</span>
          ) : (
            <Freshness unsaved={unsaved} />
          )}
          <Zoom viewer={viewer} zoom={position.zoom} />
          <IconButton
            path={ICONS.download}
            label={t('pdf.download')}
            disabled={!stamp}
            onClick={download}
          />
        </div>
      ) : (
        <Placeholder>{t(stamp ? 'pdf.loading' : 'pdf.none')}</Placeholder>
      )}
      <ErrorText error={error ?? action.error} />
      <div className="sheets" ref={scroller} />
    </section>
  )
}
