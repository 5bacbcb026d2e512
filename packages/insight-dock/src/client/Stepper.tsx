import { ICONS, IconButton } from '@dsh-quintet/kit/ui'
import type { ReactElement } from 'react'

interface StepperProps {
  index: number
  count: number
  labels: [previous: string, next: string]
  onStep(index: number): void
}

/** Goes round at the ends: a button that became disabled would drop the keyboard's focus. */
export function Stepper({ index, count, labels, onStep }: StepperProps): ReactElement {
  const step = (by: number) => (): void => onStep((index + by + count) % count)
  return (
    <div className="stepper">
      <IconButton path={ICONS.left} label={labels[0]} onClick={step(-1)} />
      <span aria-live="polite">{`${index + 1} / ${count}`}</span>
      <IconButton path={ICONS.right} label={labels[1]} onClick={step(1)} />
    </div>
  )
}
