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

/** A Markdown code block that no text can break out of. */
export function fenced(text: string, language = ''): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2)
  const fence = '`'.repeat(longest + 1)
  return `${fence}${language}\n${text}\n${fence}`
}

/** Markdown that shows exactly this text. Not with backslashes: DSH reads `\(` as maths. */
export function escapeMarkdown(text: string): string {
  return text.replace(/[!-/:-@[-`{-~]/g, (mark) => `&#${mark.charCodeAt(0)};`)
}
