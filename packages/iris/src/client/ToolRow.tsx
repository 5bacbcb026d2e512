import { Button, ErrorText, Pill, type SessionProps, useAction } from '@dsh-quintet/kit/ui'
import { type ReactElement, useRef } from 'react'
import type { CapabilityView } from '../contract.ts'
import { useCall, useText } from './hooks.ts'

const VERDICTS = ['pinned', 'hidden'] as const

export function ToolRow({
  sessionId,
  tool,
}: SessionProps & { tool: CapabilityView }): ReactElement {
  const t = useText()
  const call = useCall()
  const action = useAction()
  const { name, label, description, state, choice } = tool
  const row = useRef<HTMLLIElement>(null)

  function reveal(): void {
    // The button is about to go, and would take the keyboard's place with it.
    row.current?.focus()
    action.run(() => call('reveal', { sessionId, tool: name }))
  }

  function choiceButton(verdict: (typeof VERDICTS)[number]): ReactElement {
    const isChosen = choice?.verdict === verdict
    const pattern = isChosen ? choice.pattern : undefined
    const input = { sessionId, tool: name, verdict: isChosen ? undefined : verdict }
    return (
      <Pill
        key={verdict}
        active={isChosen}
        aria-pressed={isChosen}
        aria-label={t(`choice.${verdict}.label`, { name: label })}
        title={pattern ? t('choice.byPattern', { pattern }) : t(`choice.${verdict}.about`)}
        disabled={pattern !== undefined}
        onClick={() => action.isBusy || action.run(() => call('choose', input))}
      >
        {t(`choice.${verdict}`)}
      </Pill>
    )
  }

  return (
    <li ref={row} tabIndex={-1}>
      <div className="about">
        <code title={label === name ? name : `${label}\n${name}`}>{label}</code>
        <p className="q-muted" title={description}>
          {description}
        </p>
        <ErrorText error={action.error} />
      </div>
      <div className="actions">
        {choice && VERDICTS.map(choiceButton)}
        <span className="state">
          {state === 'hidden' ? (
            <Button
              size="sm"
              variant="outline"
              aria-label={t('finder.revealLabel', { name: label })}
              disabled={action.isBusy}
              onClick={reveal}
            >
              {t('finder.reveal')}
            </Button>
          ) : (
            <span className="q-muted">{t(`state.${state}`)}</span>
          )}
        </span>
      </div>
    </li>
  )
}
