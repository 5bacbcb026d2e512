/** Stops waiting for work that cannot be cancelled. Its later failure is ignored. */
export async function withTimeout<Result>(
  ms: number,
  what: string,
  work: Result | PromiseLike<Result>,
): Promise<Result> {
  const { promise: expiry, reject } = Promise.withResolvers<never>()
  const timer = setTimeout(() => reject(new Error(`${what} took more than ${ms / 1_000} s`)), ms)
  try {
    return await Promise.race([work, expiry])
  } finally {
    clearTimeout(timer)
  }
}
