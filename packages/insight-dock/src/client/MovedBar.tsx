import type { ReactElement } from 'react'
import type { Destination } from '../contract.ts'
import { Bar } from './Bar.tsx'
import { useText } from './hooks.ts'

export interface Moved extends Destination {
  title: string
}

export function MovedBar({ moved, onDone }: { moved: Moved; onDone(): void }): ReactElement {
  const t = useText()
  const { kind, id, title } = moved
  return <Bar text={t('moved', { place: t(`moved.${kind}`, { id }), title })} onDone={onDone} />
}
