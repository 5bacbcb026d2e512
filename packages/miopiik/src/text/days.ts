const DAY_MS = 86_400_000

/** What the ledgers store as `day`. */
export const utcDay = (at: number): number => Math.floor(at / DAY_MS)

/** Days turn at midnight in the time zone that DSH runs in. */
export const localDay = (at: number): number =>
  utcDay(at - new Date(at).getTimezoneOffset() * 60_000)

export const daysSince = (at: number, now: number): number => localDay(now) - localDay(at)

/** `2026-11-02`, locally. */
export const dateOf = (at: number): string =>
  new Date(localDay(at) * DAY_MS).toJSON()?.slice(0, 10) ?? 'an unknown day'
