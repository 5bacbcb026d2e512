import { type Capability, toolNameOf } from '../catalogue/capability.ts'

export type Overrule = 'pinned' | 'hidden' | undefined

function matcherOf(pattern: string): RegExp {
  const [first, ...rest] = pattern.split('*').map((part) => part.replace(/[^\w]/g, '\\$&'))
  const last = rest.pop()
  // Each inner part takes its first match for good, since backtracking over many stars never ends.
  const inner = rest.map((part, index) => `(?=(.*?${part}))(?:\\${index + 1})`).join('')
  return new RegExp(`^${first}${inner}${last === undefined ? '' : `.*${last}`}$`, 'is')
}

/** Patterns match a tool's name or id, with `*` for any text. The longest decides; a tie pins. */
export function overruleBy(
  patterns: Record<'pinned' | 'hidden', string[]>,
): (capability: Capability) => Overrule {
  const rules = (['pinned', 'hidden'] as const)
    .flatMap((verdict) => patterns[verdict].map((pattern) => ({ verdict, pattern })))
    .sort((a, b) => b.pattern.length - a.pattern.length)
    .map(({ verdict, pattern }) => ({
      verdict,
      matchers: [pattern, toolNameOf(pattern)].map(matcherOf),
    }))
  return ({ id, name }) =>
    rules.find(({ matchers }) => matchers.some((matcher) => matcher.test(name) || matcher.test(id)))
      ?.verdict
}
