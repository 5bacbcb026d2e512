import { spoiled } from '@dsh-quintet/testkit/fuzz'
import * as fc from 'fast-check'

/**
 * A string may be taken for a path, a command or an address, so none is random: each names nothing
 * beyond the test's own folder, and no program or host.
 */
const stringsFor = (outside) => [
  ...[
    '',
    ' ',
    'pond',
    'Pond 潮汐 😀',
    'a\0b',
    '\ud800',
    'a\r\nb',
    '{{x}}',
    '$&',
    '([',
    '%',
    '"',
    '\\',
  ],
  ...['__proto__', 'constructor', 'toString', '-1', '--pond', '2026-02-30', 'in 99999999 years'],
  ...['.', 'main.tex/x', 'new/x.tex', '../x.tex', '~/x.json', 'link/x.tex', `${outside}/x.tex`],
  ...[outside, 'p'.repeat(300), 'pond '.repeat(390), 'p'.repeat(250_000)],
]
const NUMBERS = [0, 1, 2, 3, -1, 0.5, 200, 2 ** 31, 2 ** 53 - 1, 1e308]

const often = (weight, usual, rare) =>
  fc.oneof({ weight, arbitrary: usual }, { weight: 1, arbitrary: rare })

/** Inputs that follow from JSON Schemas, and from values that the plugins have shown or taken. */
export class Inputs {
  #known = new Map()
  #strings
  #junk

  constructor(outside) {
    // Node refuses a NUL in any path or argument, so it finds those that nobody checked.
    this.#strings = often(6, fc.constantFrom(...stringsFor(outside)), fc.constant('a\0b'))
    const leaf = fc.oneof(this.#strings, fc.constantFrom(...NUMBERS, null, true))
    this.#junk = fc.oneof(leaf, fc.array(leaf), fc.dictionary(this.#strings, leaf, { maxKeys: 2 }))
  }

  /** Remembers every value in `sample` under its key, so that calls get past "no such id". */
  learn(sample) {
    for (const [key, value] of Object.entries(sample)) {
      this.#known.set(key, [...(this.#known.get(key) ?? []), value])
    }
    return this
  }

  /** Mostly of the schema's shape, and otherwise with junk in one place or in all. */
  for(schema) {
    const shaped = this.#shaped(schema)
    const wrong = shaped.chain((input) => spoiled(input, this.#junk))
    return fc.noBias(often(3, shaped, wrong))
  }

  #field(key, schema) {
    const known = this.#known.get(key)
    const any = this.#shaped(schema)
    return known && !schema.enum ? often(4, fc.constantFrom(...known), any) : any
  }

  #shaped(schema) {
    const { type, properties = {}, required = [], additionalProperties: values } = schema
    const choices = schema.anyOf ?? schema.oneOf
    if (choices) return fc.oneof(...choices.map((choice) => this.#shaped(choice)))
    if (schema.enum) return fc.constantFrom(...schema.enum)
    if (type === 'string') return this.#strings
    if (type === 'boolean') return fc.boolean()
    if (type === 'number' || type === 'integer') {
      return often(3, fc.constantFrom(1, 2), fc.constantFrom(...NUMBERS))
    }
    if (type === 'array') return fc.array(this.#shaped(schema.items), { maxLength: 2 })
    if (type !== 'object') return this.#junk
    if (values?.type || values?.anyOf) {
      return fc.dictionary(this.#strings, this.#shaped(values), { maxKeys: 2 })
    }
    const fields = Object.entries(properties).map(([key, inner]) => {
      const field = this.#field(key, inner)
      const none = fc.constant(undefined)
      if (required.includes(key)) return [key, field]
      // With many unknown fields at once, one would always be refused first.
      return [
        key,
        this.#known.has(key) || inner.enum
          ? often(4, field, none)
          : often(Object.keys(properties).length >> 1, none, field),
      ]
    })
    return fc.record(Object.fromEntries(fields), { noNullPrototype: true })
  }
}
