import { LIMITS } from '../limits.ts'

/** Latin loses its accents. Other scripts stay, since git takes them and their readers can too. */
export function slugOf(title: string): string {
  const words = title
    .normalize('NFKD')
    .replace(/(?<=\p{Script=Latin})\p{M}+/gu, '')
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu)
  return [...(words?.join('-') ?? '')].slice(0, LIMITS.slug).join('').replace(/-$/, '') || 'wish'
}

/** `name`, or else the first of `name-2`, `name-3` … that is free. */
export function freeName(name: string, isTaken: (name: string) => boolean, joint = '-'): string {
  let free = name
  for (let count = 2; isTaken(free); count += 1) free = `${name}${joint}${count}`
  return free
}
