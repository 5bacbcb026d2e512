import type * as z from 'zod'

/** What a ledger's lines mean. Nothing here does I/O. */
export interface LedgerFormat<Entry, State> {
  /** A discriminated union. A line whose tag it lacks is a later release's, and is left alone. */
  record: z.ZodType<Entry>
  initial(): State
  /** Changes `state` in place, which keeps a long replay linear. Must not throw. */
  apply(state: State, record: Entry, line: number): void
  /** Sees each unreadable line, for example to keep the id in it from being given out again. */
  salvage?(state: State, line: string): void
}

export const FOREIGN = Symbol('a blank line, or a record of an unknown kind')
export const UNREADABLE = Symbol('a damaged line')

export function decode<Entry>(
  schema: z.ZodType<Entry>,
  line: string,
): Entry | typeof FOREIGN | typeof UNREADABLE {
  let value: unknown
  try {
    value = JSON.parse(line)
  } catch {
    return line.trim() === '' ? FOREIGN : UNREADABLE
  }
  const parsed = schema.safeParse(value)
  if (parsed.success) return parsed.data
  const [issue] = parsed.error.issues
  const tag = issue?.code === 'invalid_union' && issue.path.length === 1 && issue.discriminator
  return tag && typeof Reflect.get(Object(value), tag) === 'string' ? FOREIGN : UNREADABLE
}
