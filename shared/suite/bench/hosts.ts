import { pluginNames, tarballOf } from '@dsh-quintet/build/workspace'
import { Dsh, findRuntimes, type PatchRow } from '@dsh-quintet/testkit'

export interface Hosts extends AsyncDisposable {
  bare: Dsh
  five: Dsh
}

/** Bare DSH, and one with all five plugins at their defaults. Neither is started. */
export async function installHosts(rows: PatchRow[] = []): Promise<Hosts> {
  const [runtime] = await findRuntimes()
  const stack = new AsyncDisposableStack()
  const bare = stack.use(await Dsh.install(runtime, { tarballs: [], rows }))
  const five = stack.use(
    await Dsh.install(runtime, { tarballs: pluginNames().map(tarballOf), rows }),
  )
  return { bare, five, [Symbol.asyncDispose]: () => stack.disposeAsync() }
}
