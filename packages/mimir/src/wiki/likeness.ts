import { tokenize } from '@dsh-quintet/kit/search'
import type { Row } from './rows.ts'

type Idea = Pick<Row<'ideas'>, 'title' | 'hypothesis'>

/** The share of terms that two texts have in common, from 0 to 1 (Dice's coefficient). */
export function likeness(one: string, other: string): number {
  const [left, right] = [new Set(tokenize(one)), new Set(tokenize(other))]
  if (left.size + right.size === 0) return Number(one.trim() === other.trim())
  return (2 * left.intersection(right).size) / (left.size + right.size)
}

/** A new title does not hide an old hypothesis, nor the reverse. */
export function isSameIdea(one: Idea, other: Idea): boolean {
  const whole = ({ title, hypothesis }: Idea): string => `${title} ${hypothesis}`
  return (
    likeness(whole(one), whole(other)) >= 0.55 ||
    likeness(one.title, other.title) >= 0.8 ||
    likeness(one.hypothesis, other.hypothesis) >= 0.7
  )
}
