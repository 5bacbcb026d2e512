import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { pluginNames, tarballOf } from '@dsh-quintet/build/workspace'
import { Dsh, type Runtime } from '@dsh-quintet/testkit'
import { execa } from 'execa'

/** Root ignores file modes, unless it gives up this capability. */
const LAUNCHER = `#!/bin/sh
echo $$ > "$CRASH_PID_FILE"
[ "$(id -u)" = 0 ] || exec "$CRASH_DSH" "$@"
exec setpriv --bounding-set=-dac_override --inh-caps=-dac_override "$CRASH_DSH" "$@"
`

/** Roomy enough that no record is refused or retired for being one too many. */
const ROWS = [
  { id: 'insight-dock', config: { maxOpen: 50, ttlMinutes: 1_440 } },
  { id: 'iris', config: { recent: { sessions: 0 } } },
  { id: 'miopiik-dsh', config: { activeLoopCap: 200, compileTokensPerDay: 1e9 } },
]

/** The DSH that the faults strike. */
export interface Target extends AsyncDisposable {
  dsh: Dsh
  /** Without any plugin. */
  isBare: boolean
  /** The kernel then fails every write that would take a file past `bytes`. */
  limitFiles(bytes: number | 'unlimited'): Promise<void>
}

export async function startTarget(runtime: Runtime, isBare = false): Promise<Target> {
  await using stack = new AsyncDisposableStack()
  const dir = await mkdtemp(join(tmpdir(), 'quintet-crash-'))
  stack.defer(() => rm(dir, { recursive: true }))
  const [bin, pidFile] = [join(dir, 'dsh'), join(dir, 'pid')]
  await writeFile(bin, LAUNCHER, { mode: 0o755 })
  const env = { CRASH_DSH: runtime.bin, CRASH_PID_FILE: pidFile }
  const plugins = isBare ? { tarballs: [] } : { tarballs: pluginNames().map(tarballOf), rows: ROWS }
  const dsh = stack.use(await Dsh.install({ ...runtime, bin }, { ...plugins, env }))
  await dsh.start()
  const owned = stack.move()
  return {
    dsh,
    isBare,
    async limitFiles(bytes) {
      const pid = (await readFile(pidFile, 'utf8')).trim()
      await execa('prlimit', ['--pid', pid, `--fsize=${bytes}:`])
    },
    [Symbol.asyncDispose]: () => owned.disposeAsync(),
  }
}
