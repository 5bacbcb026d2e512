import type { Context } from './dsh.ts'

const HOUR_MS = 3_600_000

/** Calls `run` after `firstMs` and then hourly, while `ctx` lasts. It keeps no process alive. */
export function hourly(ctx: Context, firstMs: number, run: () => void): void {
  ctx.effect(() => {
    const timers = [setTimeout(run, firstMs).unref(), setInterval(run, HOUR_MS).unref()]
    return () => {
      for (const timer of timers) clearTimeout(timer)
    }
  })
}
