/** `plain`, or if that is taken the first free one with a number from 2 up. */
export function freeName(plain: string, taken: Set<string>, joint = '-'): string {
  let name = plain
  for (let count = 2; taken.has(name); count += 1) name = `${plain}${joint}${count}`
  return name
}
