import { Icon, Tag, type Tone } from '@dsh-quintet/kit/ui'
import type { ReactElement } from 'react'
import type { Wish } from '../wishes/records.ts'
import { useText } from './hooks.ts'

export const SPARK =
  'M8 1.5c.5 4 2.5 6 6.5 6.5-4 .5-6 2.5-6.5 6.5-.5-4-2.5-6-6.5-6.5 4-.5 6-2.5 6.5-6.5z'

/** Twelve hues, ordered so that the first few Genies differ most. */
const HUES = [25, 205, 145, 295, 55, 235, 175, 355, 85, 265, 115, 325]

export function Avatar({ colour }: { colour: number }): ReactElement {
  return (
    <span className="avatar" style={{ background: `hsl(${HUES[colour]} 62% 48%)` }}>
      <Icon path={SPARK} />
    </span>
  )
}

const TONES: Record<Wish['state'], Tone | undefined> = {
  queued: 'busy',
  preparing: 'busy',
  working: 'busy',
  collecting: 'busy',
  checking: 'busy',
  'local-only': 'good',
  'no-change': undefined,
  stopped: 'warn',
  failed: 'bad',
  lost: 'bad',
}

export const isBusy = ({ state }: Pick<Wish, 'state'>): boolean => TONES[state] === 'busy'

export function StateTag({
  state,
  verdict,
}: Pick<Wish, 'state'> & Partial<Pick<Wish, 'verdict'>>): ReactElement {
  const t = useText()
  return verdict && !isBusy({ state }) ? (
    <Tag>{t(`state.${verdict}`)}</Tag>
  ) : (
    <Tag tone={TONES[state]}>{t(`state.${state}`)}</Tag>
  )
}

export const nameOf = (folder: string): string => folder.split(/[\\/]/).at(-1) ?? folder
