import {
  Button,
  ErrorText,
  IconButton,
  Loaded,
  Placeholder,
  useAction,
  useObservable,
} from '@dsh-quintet/kit/ui'
import { type CSSProperties, type ReactElement, useEffect, useLayoutEffect, useState } from 'react'
import type { Cursor } from '../../paper/spot.ts'
import type { Build, Heading, PaperView } from '../../views.ts'
import { useAsset, useCall, useQuery, useText } from '../hooks.ts'
import { ICONS } from '../icons.ts'
import { AddPaper } from '../overview/AddPaper.tsx'
import { Pills } from '../parts/Tabs.tsx'
import { insertion, moveTo, place } from '../place.ts'
import { hasSubject, useSelection } from '../selection.ts'
import { Audit } from './Audit.tsx'
import { CompileButton } from './CompileButton.tsx'
import { Divider, PDF_SHARE } from './Divider.tsx'
import { drafts, draftsIn, restoreDrafts } from './drafts.ts'
import { Figures } from './Figures.tsx'
import { FileDialog, type FileTask } from './FileDialog.tsx'
import { History } from './History.tsx'
import { Navigator } from './Navigator.tsx'
import { PaperAsset } from './PaperAsset.tsx'
import { Pdf, type Sought } from './Pdf.tsx'
import { Problems } from './Problems.tsx'
import { SourcePane } from './SourcePane.tsx'
import { SpellingButton } from './SpellingButton.tsx'
import { useDrop } from './useDrop.ts'
import { useSaving } from './useSaving.ts'
import { useShortcuts } from './useShortcuts.ts'

const PANES = ['pdf', 'figures', 'audit'] as const
/** Below this window width the outline would squeeze the editor, and lies over it instead. */
const isRoomy = (): boolean => window.innerWidth > 1_100

function flawOf({ pdf, outcome, isBestEffort }: Build): 'old' | 'withErrors' | undefined {
  if (pdf && isBestEffort) return 'withErrors'
  return !pdf || outcome?.errors[0] ? 'old' : undefined
}

function OpenPaper({ paper }: { paper: PaperView }): ReactElement {
  const t = useText()
  const { ref } = useSelection()
  const { folder, main } = paper
  useObservable(drafts)
  const unsaved = draftsIn(folder)
  const files = [...new Set([...paper.files, ...unsaved])]
  const { files: open, pdfShare = PDF_SHARE } = useObservable(place)
  const chosen = open[folder]
  const file = chosen && files.includes(chosen) ? chosen : main
  const build = useQuery('build', ref).data ?? {}
  const [target, setTarget] = useState<Cursor>()
  const [sought, setSought] = useState<Sought>()
  const [task, setTask] = useState<FileTask>()
  const editor = useAsset('editor').data
  const drop = useDrop((dropped) => setTask({ kind: 'upload', files: dropped }))
  const [pane, setPane] = useState<(typeof PANES)[number] | undefined>('pdf')
  const [hasNavigator, setNavigator] = useState(isRoomy)
  const [dialog, setDialog] = useState<'history'>()
  const snippet = useObservable(insertion)

  useLayoutEffect(() => restoreDrafts(folder), [folder])
  useEffect(() => {
    if (snippet && !/\.tex$/i.test(file)) jump({ file: main, line: null })
  }, [snippet, file])

  const choose = (name: string): void => moveTo({ files: { ...place.value.files, [folder]: name } })

  function jump(to: Cursor): void {
    if (!files.includes(to.file)) return
    choose(to.file)
    setTarget({ ...to })
    if (!isRoomy()) setNavigator(false)
  }

  function openHeading(heading: Heading): void {
    jump(heading)
    setSought({
      ...heading,
      line: heading.line ?? 1,
      text: heading.title,
      offset: 0,
      isQuiet: true,
    })
  }

  function reveal(): void {
    const cursor = editor?.cursorNow()
    setPane('pdf')
    setSought(cursor && { file, ...cursor })
  }

  function search(): void {
    setNavigator(true)
    requestAnimationFrame(() => document.querySelector<HTMLElement>('.navigator input')?.focus())
  }

  /** Opens a new file, and follows the open one when it is renamed or deleted here. */
  function followFile(from?: string, to = main): void {
    const isEditable = /\.(tex|bib|sty|cls)$/i.test(to)
    if (from ? from === chosen : isEditable) choose(isEditable ? to : main)
    if (!from) setTarget({ file: to, line: null })
  }

  const saving = useSaving(folder, !!build.progress, (name) => jump({ file: name, line: null }))
  const { saveOrAsk, compile } = saving
  const saveFile = (): void => saving.save(file)
  useShortcuts({ s: saveFile, enter: compile, j: reveal, 'shift+f': search })

  return (
    <div className="paper" {...drop}>
      <div className="toolbar">
        <IconButton
          path={ICONS.outline}
          label={t('navigator')}
          aria-expanded={hasNavigator}
          onClick={() => setNavigator(!hasNavigator)}
        />
        <span className="file-name" title={file}>
          {file}
        </span>
        <Button
          size="sm"
          variant="ghost"
          title="Ctrl+S"
          disabled={!unsaved.includes(file)}
          onClick={saveFile}
        >
          {t(unsaved.includes(file) ? 'save' : 'saved')}
        </Button>
        <IconButton
          path={ICONS.history}
          label={t('history')}
          onClick={() => setDialog('history')}
        />
        <SpellingButton />
        <IconButton path={ICONS.reveal} label={t('pdf.reveal')} onClick={reveal} />
        <CompileButton progress={build.progress} onCompile={compile} />
        <Pills
          label={t('pane')}
          value={pane}
          options={PANES.map((id) => ({ id, label: t(id) }))}
          onChange={(id) => setPane(id === pane ? undefined : id)}
        />
      </div>
      <ErrorText error={saving.error} />
      {chosen && chosen !== file && !task && (
        <p className="q-warning" role="alert">
          {t('file.gone', { file: chosen, main })}{' '}
          <button type="button" className="q-link" onClick={() => choose(main)}>
            {t('file.dismiss')}
          </button>
        </p>
      )}
      <div className="panes" style={{ '--share': pdfShare / (100 - pdfShare) } as CSSProperties}>
        {hasNavigator && (
          <Navigator
            paper={paper}
            files={files}
            file={file}
            unsaved={unsaved}
            onJump={jump}
            onHeading={openHeading}
            onTask={setTask}
          />
        )}
        <SourcePane
          key={file}
          paper={paper}
          file={file}
          target={target?.file === file ? target : undefined}
          outcome={build.outcome}
          saving={saving}
        />
        {pane && <Divider share={pdfShare} />}
        <Pdf
          key={`the PDF of ${main}`}
          unsaved={unsaved.filter((name) => paper.loads.includes(name))}
          sought={sought}
          isShown={pane === 'pdf'}
          stamp={build.pdf}
          flaw={flawOf(build)}
          placeKey={`${folder}/${main}`}
          onJump={jump}
        />
        {pane === 'figures' && <Figures />}
        {pane === 'audit' && (
          <Audit
            files={files}
            hasDrafts={!!unsaved[0]}
            saveAll={() => saveOrAsk(unsaved)}
            onJump={jump}
          />
        )}
      </div>
      {build.outcome && (
        <Problems
          outcome={build.outcome}
          onApproved={compile}
          onJump={jump}
          beforeAsking={() => saveOrAsk(unsaved)}
        />
      )}
      {task && (
        <FileDialog
          task={task}
          loads={paper.loads}
          save={saveOrAsk}
          onDone={followFile}
          onClose={() => setTask(undefined)}
        />
      )}
      {dialog === 'history' && (
        <History folder={folder} file={file} onClose={() => setDialog(undefined)} />
      )}
    </div>
  )
}

function NoPaper({ projectId }: { projectId: string }): ReactElement {
  const t = useText()
  const call = useCall()
  const { ref, project } = useSelection()
  const { run, isBusy, error } = useAction()
  return (
    <div className="column">
      <section className="first-step">
        <h3>{t('noPaper.title')}</h3>
        <p>{t('noPaper.about', { folder: project?.paperDir })}</p>
        <div className="q-row">
          <Button
            variant="primary"
            disabled={isBusy}
            onClick={() => run(() => call('layOut', { workspace: ref.workspace, projectId }))}
          >
            {t('noPaper.layOut')}
          </Button>
          <AddPaper projectId={projectId} />
        </div>
        <ErrorText error={error} />
      </section>
    </div>
  )
}

function SubjectPaper(): ReactElement {
  const { ref } = useSelection()
  return (
    <Loaded query={useQuery('paper', ref)}>
      {(paper) =>
        paper ? (
          <OpenPaper key={paper.folder} paper={paper} />
        ) : (
          <NoPaper projectId={ref.projectId ?? ''} />
        )
      }
    </Loaded>
  )
}

export function Paper(): ReactElement {
  const t = useText()
  // LaTeX that found no editor must not turn up in the next paper that is opened.
  useEffect(
    () => () => {
      insertion.value = undefined
    },
    [],
  )
  return hasSubject(useSelection().ref) ? (
    <PaperAsset>
      <SubjectPaper />
    </PaperAsset>
  ) : (
    <Placeholder>{t('noSubject')}</Placeholder>
  )
}
