import { randomUUID } from 'node:crypto'
import { uptime } from 'node:os'
import { hasCode } from '../errors.ts'

/** Stored with running work, so that another DSH can tell it from work that a crash left behind. */
export interface Lease {
  pid: number
  /** When the machine started. After a reboot, the same pid is another process. */
  bootedAt: number
  token: string
}

/** The clock may be set, or the machine sleep, between two looks. */
const SAME_BOOT_MS = 10 * 60_000

const held = new Set<string>()
const bootTime = (): number => Math.round(Date.now() - uptime() * 1_000)

export function takeLease(): Lease {
  const token = randomUUID()
  held.add(token)
  return { pid: process.pid, bootedAt: bootTime(), token }
}

export function releaseLease({ token }: Lease): void {
  held.delete(token)
}

export function isHeld({ pid, bootedAt, token }: Lease): boolean {
  if (pid === process.pid) return held.has(token)
  if (pid <= 0 || Math.abs(bootedAt - bootTime()) > SAME_BOOT_MS) return false
  try {
    // Signal 0 only asks whether the process exists.
    return process.kill(pid, 0)
  } catch (error) {
    return hasCode(error, 'EPERM')
  }
}
