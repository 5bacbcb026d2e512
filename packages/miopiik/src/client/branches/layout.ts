import type { Fishbone } from '../../views.ts'

export type Branch = Fishbone['branches'][number]

export interface Bone {
  branch: Branch
  /** Where it leaves the spine, and where it rejoins if it was merged. */
  from: number
  to?: number
  /** The height of its level part. */
  y: number
}

export interface Skeleton {
  width: number
  bones: Bone[]
  ticks: { turn: number; x: number }[]
}

export const HEIGHT = 220
export const SPINE = HEIGHT / 2
export const SLANT = 28
export const LEVEL = 112
const STEP = 84
const MARGIN = 24
const RISE = 64

/** Spaces the turns evenly and leaves out those in which nothing forked or merged. */
export function layOut({ branches, turn: now }: Fishbone): Skeleton {
  const byTurn = Map.groupBy(branches, ({ forkedAtTurn }) => forkedAtTurn)
  const merges = branches.flatMap(({ mergedAtTurn }) => mergedAtTurn ?? [])
  const turns = [...new Set([...byTurn.keys(), ...merges, now])].sort((a, b) => a - b)
  const places = new Map<number, number>()
  const bones: Bone[] = []
  let x = MARGIN
  for (const turn of turns) {
    places.set(turn, x)
    for (const branch of byTurn.get(turn) ?? []) {
      bones.push({ branch, from: x, y: SPINE + (bones.length % 2 === 0 ? -RISE : RISE) })
      x += STEP
    }
    if (!byTurn.has(turn)) x += STEP
  }
  for (const bone of bones) {
    const merge = places.get(bone.branch.mergedAtTurn ?? -1)
    if (merge !== undefined) bone.to = Math.max(merge, bone.from + SLANT + LEVEL + SLANT)
  }
  return {
    width: x + LEVEL + MARGIN,
    bones,
    ticks: turns.map((turn) => ({ turn, x: places.get(turn) ?? 0 })),
  }
}
