import { setTimeout as sleep } from 'node:timers/promises'
import { until } from '@dsh-quintet/testkit'
import { execa } from 'execa'
import { checkSettled } from './checks.ts'
import type { Dice } from './dice.ts'
import { junkFor } from './junk.ts'
import { ASKERS, type Asker } from './model.ts'
import { padLedgers } from './padding.ts'
import type { Target } from './target.ts'
import type { Workload } from './workload.ts'

export interface Scene {
  target: Target
  workload: Workload
  dice: Dice
}

/** Runs the workload under a fault and lifts it. Gives the evidence that the fault bit, or throws. */
export type Fault = (scene: Scene) => Promise<string>

/** Runs a pass, and strikes just after one of its first receipts. */
async function strikeDuring(
  { workload, dice }: Scene,
  strike: () => Promise<unknown>,
  isOver?: () => boolean,
): Promise<void> {
  const due = workload.receipts.length + dice.below(workload.isBare ? 3 : 11)
  const delay = dice.below(60)
  const pass = workload.pass(dice, isOver)
  await until('the moment to strike', () => workload.receipts.length >= due)
  await sleep(delay)
  await strike()
  await pass
}

function failuresWith({ refusals }: Workload, code: string): number {
  const { length } = refusals.filter((refusal) => refusal.includes(code))
  if (length === 0) throw new Error(`No write failed with ${code}:\n${refusals.join('\n')}`)
  return length
}

const kill: Fault = async (scene) => {
  const { dsh } = scene.target
  const { origin } = dsh.api
  let isKilled = false
  const strike = (): Promise<void> => {
    isKilled = true
    return dsh.stop('SIGKILL')
  }
  await strikeDuring(scene, strike, () => isKilled)
  if (await fetch(origin).catch(() => false)) throw new Error('DSH outlived the kill.')
  await dsh.start()
  return `killed after ${scene.workload.receipts.length} receipts`
}

/** Room runs out for the plugins' ledgers alone, and later for every file, DSH's log included. */
const fullDisk: Fault = async (scene) => {
  const { target, workload, dice } = scene
  const began = Date.now()
  await workload.pass(dice)
  await checkSettled(workload)
  const bytes = dice.pick([0, dice.below(300), dice.below(2_000)])
  try {
    await target.limitFiles(await padLedgers(workload, began, dice))
    await workload.pass(dice)
    const inLedgers = workload.isBare ? 0 : failuresWith(workload, 'EFBIG')
    await target.limitFiles('unlimited')
    workload.refusals.length = 0
    await strikeDuring(scene, () => target.limitFiles(bytes))
    await workload.pass(dice)
    return `EFBIG ${inLedgers} times in ledgers, ${failuresWith(workload, 'EFBIG')} past ${bytes} bytes`
  } finally {
    // It fails if DSH has exited, which the round then reports.
    await target.limitFiles('unlimited').catch(() => {})
  }
}

const readOnly: Fault = async (scene) => {
  const { workload, dice } = scene
  // A lock or a temporary file may go while chmod walks the tree.
  const chmod = (mode: string): Promise<unknown> =>
    execa('chmod', ['-R', mode, workload.session.cwd], { reject: false })
  try {
    await strikeDuring(scene, () => chmod('a-w'))
    await workload.pass(dice)
  } finally {
    await chmod('u+w')
  }
  const needless = workload.refusals.filter((refusal) => /^(note|reveal):/.test(refusal))
  if (needless[0]) throw new Error(`Refused, though kept outside the workspace: ${needless}`)
  return `EACCES ${failuresWith(workload, 'EACCES')} times`
}

/** Makes passes until the model has misbehaved towards everyone who asks it. */
function misbehaving(how: 'stall' | 'junk'): Fault {
  return async ({ workload, dice }) => {
    const { model } = workload
    const askers: readonly Asker[] = workload.isBare ? ['chat'] : ASKERS
    const victims: Asker[] = []
    const hasHitAll = (): boolean => askers.every((asker) => victims.includes(asker))
    const release = Promise.withResolvers<void>()
    model.mischief = (asker, meant) => {
      if (victims.includes(asker) && dice.below(asker === 'chat' ? 4 : 2) > 0) return undefined
      victims.push(asker)
      if (how === 'junk') return Promise.resolve(junkFor(dice, meant))
      if (asker === 'chat') workload.isImpatient = true
      return release.promise.then(() => meant)
    }
    for (let passes = 0; passes < 4 && !hasHitAll(); passes += 1) await workload.pass(dice)
    await until(`a ${how} for each of ${askers.join(', ')}`, hasHitAll)
    model.mischief = undefined
    // Otherwise the stall lasts until the round's own kill.
    if (dice.below(2) === 0) release.resolve()
    return `${victims.length} answers, to ${askers.join(', ')}`
  }
}

export const FAULTS: Record<string, Fault> = {
  kill,
  'full-disk': fullDisk,
  'read-only': readOnly,
  stall: misbehaving('stall'),
  junk: misbehaving('junk'),
}
