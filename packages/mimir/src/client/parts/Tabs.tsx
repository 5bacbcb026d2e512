import { Pill } from '@dsh-quintet/kit/ui'
import type { KeyboardEvent, ReactElement } from 'react'

interface ChoiceProps<Id> {
  label: string
  value: Id | undefined
  options: { id: Id; label: string }[]
  onChange(id: NoInfer<Id>): void
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }

/** DSH's own tabs exist on 0.2 only. */
export function Tabs<Id extends string>(props: ChoiceProps<Id>): ReactElement {
  const { label, value, options, onChange } = props
  function step(event: KeyboardEvent, index: number): void {
    const next = (index + (STEPS[event.key] ?? 0) + options.length) % options.length
    const tab = event.currentTarget.parentElement?.children[next]
    if (next === index || !(tab instanceof HTMLElement)) return
    tab.focus()
    tab.click()
  }
  return (
    <div className="tabs" role="tablist" aria-label={label}>
      {options.map(({ id, label }, index) => (
        <button
          key={id}
          type="button"
          role="tab"
          aria-selected={id === value}
          tabIndex={id === value ? 0 : -1}
          onClick={() => onChange(id)}
          onKeyDown={(event) => step(event, index)}
        >
          {label}
        </button>
      ))}
    </div>
  )
}

/** A choice within a view. */
export function Pills<Id extends string>(props: ChoiceProps<Id>): ReactElement {
  const { label, value, options, onChange } = props
  return (
    <fieldset className="q-row" aria-label={label}>
      {options.map(({ id, label }) => (
        <Pill
          key={id}
          active={id === value}
          aria-pressed={id === value}
          onClick={() => onChange(id)}
        >
          {label}
        </Pill>
      ))}
    </fieldset>
  )
}
