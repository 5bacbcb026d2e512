/** Counts Unicode characters, so an emoji or a rare Han character is one and not two. */
export function countCharacters(text: string): number {
  let count = 0
  for (const _ of text) count += 1
  return count
}

/** Cuts to `limit` characters, the ellipsis included, and never inside a character. */
export function clip(text: string, limit: number): string {
  const characters = [...text.slice(0, 2 * limit + 1)]
  return characters.length <= limit ? text : `${characters.slice(0, limit - 1).join('')}…`
}

export function oneLine(text: string): string {
  return text.replace(/\s+/g, ' ').trim()
}
