/** A repeatable stream of made-up English, whose words are as unevenly common as real ones. */
export function proseFrom(seed: number): (words: number) => string {
  let state = seed
  const random = (): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0
    return state / 2 ** 32
  }
  const syllables = 'ba co de fi gu ha jo ki lu ma no pe ra si tu vo'.split(' ')
  const word = (): string => {
    const rank = Math.floor(50_000 ** random())
    return [...(rank + 16).toString(16)]
      .map((digit) => syllables[Number.parseInt(digit, 16)])
      .join('')
  }
  return (words) => Array.from({ length: words }, word).join(' ')
}
