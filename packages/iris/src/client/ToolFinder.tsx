import {
  Button,
  ErrorText,
  Loaded,
  Placeholder,
  SearchField,
  type SessionProps,
  useAction,
} from '@dsh-quintet/kit/ui'
import { type ReactElement, useRef, useState } from 'react'
import type { CapabilityView } from '../contract.ts'
import { LIMITS } from '../limits.ts'
import { useCall, useQuery, useText } from './hooks.ts'

function Row({ sessionId, tool }: SessionProps & { tool: CapabilityView }): ReactElement {
  const t = useText()
  const call = useCall()
  const action = useAction()
  const { name, description, state } = tool
  const row = useRef<HTMLLIElement>(null)

  function reveal(): void {
    // The button is about to go, and would take the keyboard's place with it.
    row.current?.focus()
    action.run(() => call('reveal', { sessionId, tool: name }))
  }

  return (
    <li ref={row} tabIndex={-1}>
      <div>
        <code>{name}</code>
        <p className="q-muted" title={description}>
          {description}
        </p>
        <ErrorText error={action.error} />
      </div>
      {state === 'hidden' ? (
        <Button
          size="sm"
          variant="outline"
          aria-label={t('finder.revealLabel', { name })}
          disabled={action.isBusy}
          onClick={reveal}
        >
          {t('finder.reveal')}
        </Button>
      ) : (
        <span className="q-muted">{t(`state.${state}`)}</span>
      )}
    </li>
  )
}

/** The search that the model has, with a button to reveal what it finds. */
export function ToolFinder({ sessionId }: SessionProps): ReactElement {
  const t = useText()
  const [query, setQuery] = useState('')
  const found = useQuery('search', { sessionId, query }, { keepsLast: true })
  return (
    <>
      <SearchField
        autoFocus
        label={t('finder.label')}
        maxLength={LIMITS.query}
        value={query}
        onType={setQuery}
      />
      <div className="found">
        <Loaded query={found}>
          {(tools) =>
            tools.length === 0 ? (
              <Placeholder>{t('finder.empty')}</Placeholder>
            ) : (
              <ul>
                {tools.map((tool) => (
                  <Row key={tool.id} sessionId={sessionId} tool={tool} />
                ))}
              </ul>
            )
          }
        </Loaded>
      </div>
    </>
  )
}
