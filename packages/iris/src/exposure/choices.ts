// What the Pin and Hide buttons do to the user's patterns.
import { Refusal } from '@dsh-quintet/kit/errors'
import type { Capability } from '../catalogue/capability.ts'
import { isForOneTool, matchesOfEntry, type Overrule, type Patterns, rulesBy } from './patterns.ts'

/** The patterns with this one tool pinned, hidden, or with no choice left to the others. */
export function withChoice(
  patterns: Patterns,
  tools: Capability[],
  tool: Capability,
  choice: Overrule,
): Patterns {
  const isItsOwn = (entry: string): boolean =>
    matchesOfEntry(entry, tools).includes(tool) && isForOneTool(entry, tools)
  const listFor = (verdict: keyof Patterns): string[] => [
    ...patterns[verdict].filter((entry) => !isItsOwn(entry)),
    ...(choice === verdict ? [tool.id] : []),
  ]
  const chosen = { pinned: listFor('pinned'), hidden: listFor('hidden') }
  const rule = rulesBy(chosen, tools).get(tool)
  if (choice && rule && rule.verdict !== choice) {
    const { pattern } = rule
    throw new Refusal('overruled', `The longer pattern ${pattern} decides.`, { pattern })
  }
  return chosen
}

/** The patterns that match none of these. */
export function unmatched({ pinned, hidden }: Patterns, tools: Capability[]): string[] {
  return [...new Set([...pinned, ...hidden])].filter(
    (pattern) => matchesOfEntry(pattern, tools).length === 0,
  )
}
