import { setTimeout as sleep } from 'node:timers/promises'

/** Asks until the answer is truthy. The limit only keeps a broken test from hanging. */
export async function until<Value>(
  what: string,
  ask: () => Value | Promise<Value>,
): Promise<Exclude<NonNullable<Value>, false>> {
  const deadline = Date.now() + 60_000
  while (Date.now() < deadline) {
    const value = await ask()
    if (value) return value as Exclude<NonNullable<Value>, false>
    await sleep(20)
  }
  throw new Error(`Gave up waiting for ${what}.`)
}
