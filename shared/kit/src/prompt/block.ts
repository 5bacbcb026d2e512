import { countCharacters } from '../text.ts'

export interface Block {
  heading: string
  /** One line each. Items of higher priority are kept first; they are shown in this order. */
  items: { text: string; priority: number }[]
  /** Characters for the whole block. */
  budget: number
  /** The line that says how many items did not fit. */
  omitted(count: number): string
}

/** Renders a list within its budget by dropping whole items. An empty list gives no text. */
export function renderBlock({ heading, items, budget, omitted }: Block): string {
  if (items.length === 0) return ''
  const whole = [heading, ...items.map((item) => item.text)].join('\n')
  if (countCharacters(whole) <= budget) return whole

  let room = budget - countCharacters(`${heading}\n${omitted(items.length)}`)
  const kept = new Set<Block['items'][number]>()
  for (const item of items.toSorted((a, b) => b.priority - a.priority)) {
    const cost = countCharacters(item.text) + 1
    if (cost > room) continue
    room -= cost
    kept.add(item)
  }
  const lines = items.filter((item) => kept.has(item)).map((item) => item.text)
  return [heading, ...lines, omitted(items.length - kept.size)].join('\n')
}
