import { createContext, runInContext } from 'node:vm'
import * as fc from 'fast-check'
import * as z from 'zod'

const { FUZZ_SEED, FUZZ_SCALE } = z
  .object({
    FUZZ_SEED: z.coerce.number().int().default(18),
    FUZZ_SCALE: z.coerce.number().positive().default(1),
  })
  .parse(process.env)

/** Only stops a parser that hangs, which vitest cannot interrupt. */
const HANG_MS = 20_000

export const FUZZ_TIMEOUT_MS = 300_000 * Math.max(1, FUZZ_SCALE)

/** What Node and V8 say of a mistake in our code, as opposed to one in the input. */
export const SLIP =
  /\b(Type|Range|Reference|URI)Error|Cannot (read|set) propert|Cannot (convert|destructure|use 'in')|is not (a function|iterable|defined)|Invalid (array|string) length|Invalid (time|count) value|Invalid regular expression|Maximum call stack|URI malformed|The (argument '|"\w+" argument)|ERR_[A-Z]{3}/

/** fast-check's parameters for a property that usually gets `runs` runs. `stream` varies the seed. */
export function seeded(runs: number, stream = 0): { seed: number; numRuns: number } {
  return { seed: FUZZ_SEED + 1_000 * stream, numRuns: Math.ceil(runs * FUZZ_SCALE) }
}

/** Checks a property. Its synchronous part must not hang. */
export function fuzz<Input>(
  inputs: fc.Arbitrary<Input>,
  check: (input: Input) => unknown,
  runs = 300,
): Promise<void> {
  const context = createContext({ check })
  const guarded = async (input: Input): Promise<void> => {
    context.input = input
    await runInContext('check(input)', context, { timeout: HANG_MS })
  }
  return fc.assert(fc.asyncProperty(inputs, guarded), { ...seeded(runs), endOnFailure: true })
}

/** Gives nothing for a refusal in our own words, and throws any other failure. */
export function unlessRefused<Result>(work: () => Result): Result | undefined {
  try {
    return work()
  } catch (error) {
    if (error instanceof Error && 'params' in error && !SLIP.test(error.message)) return undefined
    throw error
  }
}

const ODD = ['', ' ', '\n', '\r\n', '\r', '\t', '\0', '\ufeff', '\ud800', '😀', '潮汐', '__proto__']

/** Text made of a grammar's own tokens in any order, with noise, and now and then a long run. */
export function soup(tokens: string[]): fc.Arbitrary<string> {
  const token = fc.constantFrom(...tokens)
  const piece = fc.oneof(
    { weight: 70, arbitrary: token },
    { weight: 20, arbitrary: fc.constantFrom(...ODD) },
    { weight: 9, arbitrary: fc.string({ unit: 'binary', maxLength: 4 }) },
    { weight: 1, arbitrary: token.map((text) => text.repeat(5_000 / text.length)) },
  )
  return fc.array(piece, { maxLength: 30, size: 'max' }).map((pieces) => pieces.join(''))
}

/** `sample`, with a few stretches cut out and `noise` put in their place. */
export function damaged(sample: string, noise: fc.Arbitrary<string>): fc.Arbitrary<string> {
  const edit = fc.tuple(fc.noBias(fc.nat(sample.length)), fc.nat(20), fc.option(noise, { freq: 2 }))
  return fc
    .array(edit, { maxLength: 3 })
    .map((edits) =>
      edits.reduce(
        (text, [at, cut, added]) => text.slice(0, at) + (added ?? '') + text.slice(at + cut),
        sample,
      ),
    )
}

/** Keys that mean something to every object. */
const TRAPS = ['__proto__', 'constructor', 'toString']

export const oddJson: fc.Arbitrary<unknown> = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom<unknown>(...ODD, ...TRAPS, -1, 0, 0.5, 1e308, 2 ** 53, [], [null], {}),
  fc.constantFrom(...TRAPS).map((key) => ({ [key]: 1 })),
)

/** `sample`, with one value somewhere inside it replaced or left out. */
export function spoiled(sample: unknown, junk = oddJson): fc.Arbitrary<unknown> {
  const entries = sample instanceof Object ? Object.entries(sample) : []
  if (entries.length === 0) return junk
  const changes = entries.map(([key, inner]) =>
    fc
      .oneof(
        { weight: 8, arbitrary: spoiled(inner, junk) },
        { weight: 1, arbitrary: fc.constant(undefined) },
      )
      .map((value) =>
        Array.isArray(sample)
          ? sample.with(Number(key), value)
          : { ...Object(sample), [key]: value },
      ),
  )
  return fc.oneof({ weight: 9, arbitrary: fc.oneof(...changes) }, { weight: 1, arbitrary: junk })
}
