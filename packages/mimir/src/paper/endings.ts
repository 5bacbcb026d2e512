const ENDING = /(\r\n?|\n)/
const BOM = '\ufeff'

/** What the editor works on: LF line endings and no BOM. */
export function editorText(bytes: Buffer): string {
  return new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n')
}

/** Gives edited text the BOM and line endings of the original. New lines get its commonest ending. */
export function inStyleOf(original: string, edited: string): string {
  const bom = original.startsWith(BOM) ? BOM : ''
  const parts = original.slice(bom.length).split(ENDING)
  const endings = parts.filter((_, index) => index % 2)
  const [usual] = [...Map.groupBy(endings, String).values()].sort((a, b) => b.length - a.length)
  // Reversed, so that `pop` hands out the endings of equal lines in their order.
  const own = Map.groupBy([...endings.keys()].reverse(), (index) => parts[2 * index])
  const lines = edited.split(/\r\n?|\n/)
  const last = lines.pop()
  const ended = lines.map(
    (line) => line + (endings[own.get(line)?.pop() ?? -1] ?? usual?.[0] ?? '\n'),
  )
  // CR, and then an empty line's LF, would read as one ending.
  const apart = ended.map((line, index) =>
    line.endsWith('\r') && ended[index + 1] === '\n' ? `${line}\n` : line,
  )
  return bom + apart.join('') + last
}
