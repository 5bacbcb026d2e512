import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types'

export const REDACTED = '[redacted]'

type Range = readonly [start: number, end: number]

/** Printable ASCII, less the marks that end a value in a sentence or in code. */
const VALUE = String.raw`[\w!#$%&*+./:=?@^|~-]`

/** A value that follows its name: `password: x`, `the token is "x"`, `密码是：x`. */
function told(name: string, value: string): RegExp {
  const joint = String.raw`["']?(?: {0,4}(?:[:=：是为]|is\b)){1,2} {0,4}["'\x60“]?`
  return new RegExp(`(?:${name})${joint}(?!\\$\\w)(${value})(?![\\w(])`, 'dgi')
}

/** What secretlint's rules, made for files, let through in a chat. The group is the secret. */
const CHAT_SECRETS = [
  /\b(sk-[\w-]{20,})/dg,
  /\b((?:AKIA|ASIA)[A-Z0-9]{16})\b/dg,
  /\b(AIza[\w-]{35})/dg,
  /(?<![\w-])(eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,})/dg,
  /:\/\/[^\s/:@]{0,200}:(?!\d+[/?#])(\S{1,200})@/dg,
  /\b(?:Bearer|Authorization: Basic) +(?=[a-z]{0,40}[\dA-Z])([\w.~+/=-]{16,})/dg,
  told('passw(?:or)?d|密码|口令', String.raw`(?=${VALUE}{0,40}\d)${VALUE}{6,}`),
  // With a letter too, since `max_token: 128000` is no secret.
  told(
    'secret(?:_key)?|token|(?:api|access)[_-]?key|密钥',
    String.raw`(?=${VALUE}{0,40}\d)(?=${VALUE}{0,40}[a-z])${VALUE}{8,}`,
  ),
]

let found: Range[] = []

// The rules are run directly, since secretlint's own runner is asynchronous and obeys a
// `secretlint-disable` comment in the text.
const context = {
  createTranslator: () => () => '',
  report: ({ range }: { range: Range }) => found.push(range),
} as unknown as SecretLintRuleContext
const scanners = rules
  .filter(({ meta }) => !meta.id.endsWith('filter-comments'))
  .map((rule) => rule.create(context, {}))

function secretsIn(text: string): Range[] {
  found = []
  // Rules want a word boundary, which Chinese does not leave.
  const content = text.replace(/[\u0080-\uffff]/g, ' ')
  const source = { content, filePath: '', ext: '' } as SecretLintSourceCode
  for (const scanner of scanners) void scanner.file?.(source)
  // Some rules report a range that stops short of the secret's end.
  const rest = /[\w+/=-]*/y
  const reported = found.map(([start, end]): Range => {
    rest.lastIndex = end
    return [start, end + (rest.exec(content)?.[0].length ?? 0)]
  })
  const others = CHAT_SECRETS.flatMap((pattern) =>
    Array.from(text.matchAll(pattern), ({ indices }): Range => indices?.[1] ?? [0, 0]),
  )
  return [...reported, ...others].sort(([a], [b]) => a - b)
}

export function redact(text: string): string {
  if (text.length < 8) return text
  let redacted = ''
  let done = 0
  for (const [start, end] of secretsIn(text)) {
    if (start >= done) redacted += text.slice(done, start) + REDACTED
    done = Math.max(done, end)
  }
  return redacted + text.slice(done)
}

/** A copy of a record with every string in it redacted. */
export function redactRecord<Value>(record: Value): Value {
  const json = JSON.stringify(record, (_, value) =>
    typeof value === 'string' ? redact(value) : value,
  )
  return JSON.parse(json)
}
