import { onFirstUse } from '@dsh-quintet/kit/lazy'
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types'
import { NAMED_ARGUMENT, PASSWORD_ARGUMENTS } from './command-secrets.ts'
import { isNoSecret, isPlaceholder } from './no-secrets.ts'

export const REDACTED = '[redacted]'

type Range = readonly [start: number, end: number]

/** What secretlint's rules, made for files, let through in a chat. */
interface Rule {
  /** The last group that took part is the secret. */
  pattern: RegExp
  accepts(value: string, match: RegExpExecArray): boolean
}

/** A key runs on through punctuation, up to a space, a quote, a bracket or the next parameter. */
const KEY = String.raw`(?:[\w!#$%*+./:=?@^|~-]|&(?!\w+=))`
/** A password may hold any mark. */
const BARE = String.raw`(?:(?![,;&]\w+[=:]|["'\x60]|\\[nr"])[!-~])+`
const QUOTED = String.raw`\\?"([^"\n]{1,300}?)\\?"|'([^'\n]{1,300})'|\x60([^\x60\n]{1,300})\x60|“([^”\n]{1,300})”`

const PREFIXES = `sk- sk_ rk_live_ rk_test_ whsec_ gsk_ xai- pplx- r8_ hf_ tvly- nvapi- pypi- npm_
  gh[pousr]_ github_pat_ glpat- dckr_pat_ do[por]_v1_ xox[abeprs]- xapp- ya29\\. GOCSPX- hv[sb]\\.
  SG\\. AIza LTAI AKID sbp_ lin_api_ ntn_ AGE-SECRET-KEY-`.split(/\s+/)

const PASSWORD = 'pass(?:word|wd|phrase)|(?<=[_-])(?:pass|pwd)|(?<=;)pwd|密码|口令'
const TOKEN =
  'secret|token|(?:api|access|account|secret|private|app|auth|master|signing|encryption|license)[_ -]?key|密钥|令牌'

const hasDigit = (value: string): boolean => /\d/.test(value)
/** Unlike `sk-learn-compatible-estimator` or `npm_config_registry2`, a key has a stretch that is no word. */
const isRandom = (value: string): boolean =>
  value
    .split(/[^A-Za-z\d]/)
    .some((part) =>
      /\d[A-Za-z]+\d|\d{4}|[A-Za-z]\d+[A-Za-z]{2}|([a-z][A-Z].*){3}|^.{20}/.test(
        part.slice(0, 100),
      ),
    )

/** A value that follows its name: `password: x`, `--token x`, `the token is "x"`, `密码是：x`. */
function told(name: string): RegExp {
  const assigned = String.raw`(?:${name})(?:\\?["']|\*\*)?(?: {0,8}(?::=|=>|[:=：是为]|is\b)){1,2}(?:\*\*)? {0,8}`
  const flag = String.raw`(?<!\S)--(?:[a-z]{1,20}-){0,3}(?:${name}) (?!-)`
  return new RegExp(`(?:${assigned}|${flag})(?:${QUOTED}|["'\`]?(${BARE}))`, 'dgi')
}

function isPassword(value: string, [whole]: RegExpExecArray): boolean {
  if (value.length < 6 || isNoSecret(value)) return false
  const isQuoted = /["'`”]$/.test(whole)
  if (/\s/.test(value)) return hasDigit(value) && !/password|\d+ [a-z]/i.test(value)
  if (hasDigit(value) || /\w[!#$%&*@^]+\w/.test(value)) return true
  // A plain word is one only where a setting is given it.
  return (
    /^[A-Z]+=/.test(whole) ||
    (isQuoted &&
      /^\w+(?<!phrase)\W? ?[:=]/.test(whole) &&
      /^[a-z]+$/i.test(value) &&
      !/pass|required|invalid|hidden|string/i.test(value))
  )
}

function isToken(value: string): boolean {
  if (value.length < 8 || /\s/.test(value) || isNoSecret(value)) return false
  // With a letter too, since `max_token: 128000` is no secret.
  return (
    (hasDigit(value) && /[a-z]/i.test(value)) ||
    (value.length >= 24 &&
      /^[A-Za-z]+$/.test(value) &&
      /([a-z][A-Z]{2}.*){2}/.test(value.slice(0, 100)))
  )
}

const always = (): boolean => true

const CHAT_RULES: Rule[] = [
  {
    pattern: new RegExp(String.raw`(?<![\w-])((?:${PREFIXES.join('|')})${KEY}{16,})`, 'dg'),
    accepts: (value) => isRandom(value) && !isPlaceholder(value),
  },
  { pattern: /\b((?:AKIA|ASIA)[A-Z0-9]{16})\b/dg, accepts: (value) => !/X{8}/.test(value) },
  { pattern: /(?<![\w-])(eyJ[\w-]{8,}(?:\.[\w-]{8,}){2,4})/dg, accepts: always },
  // Zhipu's and Telegram's.
  { pattern: /\b([\da-f]{32}\.(?=[a-z\d]{0,15}[A-Z])[A-Za-z\d]{16})\b/dg, accepts: always },
  { pattern: /(?<!\d)(\d{8,10}:AA[\w-]{33})/dg, accepts: always },
  // Also one whose end was cut off.
  {
    pattern:
      /PRIVATE KEY-----(?:\s|\\n){0,4}((?:[A-Za-z\d+/=]{20,}(?:\s|\\n){0,4})+[A-Za-z\d+/=]*)/dg,
    accepts: always,
  },
  {
    // Neither a port, nor an image's tag before its digest.
    pattern: /:\/\/[^\s/:]{0,200}:(?!\d+[/?#])([^\s"]{1,200}?)@(?!sha\d{3}:|[^\s/@]{0,200}@)/dg,
    accepts: (value) => !isPlaceholder(value) && !/^\$[{(A-Za-z_]\D*$|^\$\{|:\/\//.test(value),
  },
  {
    pattern: /\bcurl\b[^\n]{0,200}? (?:-u|--user) ["']?[^\s:]{1,100}:([^\s"']{3,200})/dg,
    accepts: (value) => !isNoSecret(value),
  },
  {
    pattern: new RegExp(
      String.raw`\b(?:Bearer|Authorization["']?: {0,4}["']?(?:Basic|Token|Bot)) {1,8}(${KEY}{12,})`,
      'dgi',
    ),
    accepts: (value) => /\d|[a-z][A-Z]/.test(value) && !isNoSecret(value),
  },
  ...PASSWORD_ARGUMENTS.map((pattern) => ({ pattern, accepts: isPassword })),
  { pattern: told(PASSWORD), accepts: isPassword },
  { pattern: told(TOKEN), accepts: isToken },
]

/** Less the marks that end the sentence or the code around it. */
function lengthOf(value: string): number {
  if (value.endsWith('...')) return value.length
  const marks = /[([{<]/.test(value) ? /[.,;:]{1,8}$/ : /(?:[.,;:)\]}>]|(?<!\*)\*\*(?!\*)){1,8}$/
  return value.length - (marks.exec(value.slice(-16))?.[0].length ?? 0)
}

function chatSecretsIn(text: string): Range[] {
  return CHAT_RULES.flatMap(({ pattern, accepts }) =>
    [...text.matchAll(pattern)].flatMap((match): Range[] => {
      const [start = 0, stop = 0] = match.indices?.findLast((range) => range) ?? []
      const isEnclosed = stop < match.index + match[0].length
      const end = isEnclosed ? stop : start + lengthOf(text.slice(start, stop))
      return accepts(text.slice(start, end), match) ? [[start, end]] : []
    }),
  )
}

let found: Range[] = []

// The rules are run directly, since secretlint's own runner is asynchronous and obeys a
// `secretlint-disable` comment in the text. Its rules for URLs take the host along with the password.
const context = {
  createTranslator: () => () => '',
  report: ({ range }: { range: Range }) => found.push(range),
} as unknown as SecretLintRuleContext
const scanners = onFirstUse(() =>
  rules
    .filter(({ meta }) => !/(filter-comments|basicauth|database-connection-string)$/.test(meta.id))
    .map((rule) => rule.create(context, {})),
)

function knownSecretsIn(text: string): Range[] {
  found = []
  // Rules want a word boundary, which Chinese does not leave.
  const content = text.replace(/[\u0080-\uffff]/g, ' ')
  const source = { content, filePath: '', ext: '' } as SecretLintSourceCode
  for (const scanner of scanners()) void scanner.file?.(source)
  // Some rules report a range that stops short of the secret's end.
  const rest = /[\w+/=-]{0,500}/y
  return found.flatMap(([start, end]): Range[] => {
    rest.lastIndex = end
    const whole = end + (rest.exec(content)?.[0].length ?? 0)
    return isPlaceholder(content.slice(start, whole)) ? [] : [[start, whole]]
  })
}

const secretsIn = (text: string): Range[] => [...knownSecretsIn(text), ...chatSecretsIn(text)]

const HEARD_SECRETS = 100
const HEARD_LENGTH = 20_000
/** The latest that the user told, since a reply may repeat one without its name. Never stored. */
const heard = new Set<string>()

/** The secrets of a text that would not turn up elsewhere by chance, as `postgres` would. */
export function distinctSecretsIn(text: string): string[] {
  return secretsIn(text.slice(0, HEARD_LENGTH))
    .map((range) => text.slice(...range))
    .filter((value) => value.length >= 8 && hasDigit(value) && /[a-z]/i.test(value))
}

/** From now on, `redact` also knows these secrets where they stand alone. */
export function hearSecretsIn(prompt: string): void {
  for (const secret of distinctSecretsIn(prompt)) {
    heard.delete(secret)
    heard.add(secret)
  }
  for (const oldest of [...heard].slice(0, -HEARD_SECRETS)) heard.delete(oldest)
}

/** Also where a shell's command escapes their marks. */
export function withoutValues(text: string, secrets: Iterable<string>): string {
  const plain = text.replaceAll('\\', '')
  return [...secrets]
    .filter((secret) => plain.includes(secret.replaceAll('\\', '')))
    .sort((a, b) => b.length - a.length)
    .reduce((kept, secret) => {
      const spelled = secret.replace(/\W/g, String.raw`\\{0,2}\$&`)
      return kept.replace(new RegExp(`(?<![A-Za-z0-9])${spelled}(?![A-Za-z0-9])`, 'g'), REDACTED)
    }, text)
}

export function redact(text: string): string {
  if (text.length < 8) return text
  const secrets = secretsIn(text).sort(([a], [b]) => a - b)
  let redacted = ''
  let done = 0
  for (const [start, end] of secrets) {
    if (start >= done) redacted += text.slice(done, start) + REDACTED
    done = Math.max(done, end)
  }
  return withoutValues(redacted + text.slice(done), heard)
}

/** A shorter value is a switch, such as `USE_TOKEN=1`, and would turn up elsewhere by chance. */
const SHORTEST_ARGUMENT = 6

/**
 * Gives the way to remove a command's secrets from itself, and from what it printed. Unlike in a
 * sentence, a plain word is one here.
 */
export function withoutSecretsOf(command: string): (text: string) => string {
  const secrets = [NAMED_ARGUMENT, ...PASSWORD_ARGUMENTS]
    .flatMap((pattern) => Array.from(command.matchAll(pattern), (match) => match.slice(1).join('')))
    .filter((secret) => secret.length >= SHORTEST_ARGUMENT && !isNoSecret(secret))
  return (text) => secrets.reduce((kept, secret) => kept.replaceAll(secret, REDACTED), text)
}

/** A copy of a record with every string in it redacted. */
export function redactRecord<Value>(record: Value): Value {
  const json = JSON.stringify(record, (_, value) =>
    typeof value === 'string' ? redact(value) : value,
  )
  return JSON.parse(json)
}
