import type { Answer } from '@dsh-quintet/testkit'
import type { Dice } from './dice.ts'

const VALUES = [
  null,
  7,
  -1e308,
  true,
  '',
  '\0',
  '\ud800',
  '{{x}}',
  'x'.repeat(300_000),
  [],
  [[]],
  {},
]

const TEXTS = [
  '',
  'null',
  '{"claims":',
  '{"claims":7,"answered":null,"contradictions":[null,{"claim":[],"evidence":{}}]}',
  '['.repeat(20_000),
  '{{x}} \0 \ud800',
]

/** A wrong answer in place of `meant`. Its calls are the meant ones, with junk for arguments. */
export function junkFor(dice: Dice, meant: Answer): Answer {
  const withInput = (change: (input: object) => unknown): Answer => ({
    text: dice.pick(TEXTS),
    calls: meant.calls?.map(({ name, input }) => ({ name, input: change(Object(input)) })),
  })
  const spoil = (input: object): object => ({
    ...input,
    [dice.pick(Object.keys(input))]: dice.pick(VALUES),
  })
  const wrongArguments = [withInput(spoil), withInput(() => dice.pick(VALUES))]
  const share = dice.below(100) / 100
  const manglers: Answer['mangle'][] = [
    (stream) => stream.slice(0, stream.length * share),
    (stream) => stream.replace(/"(partial_json|text)":"(?=[^"])/, '$&}{'),
    () => '<html>Bad gateway</html>',
  ]
  return dice.pick([...wrongArguments, { ...meant, mangle: dice.pick(manglers) }])
}
