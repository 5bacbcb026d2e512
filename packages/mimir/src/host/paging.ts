import { LIMITS } from '../limits.ts'

/** As many of the first items as fit in one reply, and at least one. */
export function fitting<Item>(items: Item[]): Item[] {
  let bytes = 0
  return items.filter((item, index) => {
    bytes += Buffer.byteLength(JSON.stringify(item))
    return index === 0 || bytes <= LIMITS.replyBytes
  })
}
