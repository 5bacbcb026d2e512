import * as z from 'zod'
import type { SettingsView } from '../contract/index.ts'

/** Each key has a default, or is a group of such keys that ends in `.prefault({})`. */
export type SettingsSchema = z.ZodObject<
  Record<string, z.ZodDefault<z.ZodType> | z.ZodPrefault<z.ZodObject>>
>

/** The schema of each setting, by its dotted key. */
export type Fields = Map<string, z.ZodType>

type Values = Record<string, unknown>

function groupOf(field: z.ZodType): SettingsSchema | undefined {
  return field instanceof z.ZodPrefault ? (field.unwrap() as SettingsSchema) : undefined
}

/** Takes `Insist` for `insist`, `"30"` for 30, and `a, b` or nothing for a list, as people type them. */
function forgiving(type: z.ZodType, field: z.ZodType): z.ZodType {
  return z.preprocess((value) => {
    if (type instanceof z.ZodArray && (value === null || typeof value === 'string')) {
      return value?.split(',').filter((item) => item.trim()) ?? []
    }
    if (typeof value !== 'string') return value
    const typed = value.normalize('NFKC').trim().toLowerCase()
    if (type instanceof z.ZodNumber && /^\d+$/.test(typed)) return Number(typed)
    const options: unknown[] = type instanceof z.ZodEnum ? type.options : []
    return options.find((option) => String(option).toLowerCase() === typed) ?? value
  }, field)
}

export function fieldsOf(schema: SettingsSchema, prefix = ''): Fields {
  const entries = Object.entries(schema.shape).flatMap(([name, field]): [string, z.ZodType][] => {
    const group = groupOf(field)
    if (group) return [...fieldsOf(group, `${prefix}${name}.`)]
    return [[`${prefix}${name}`, forgiving(field.unwrap(), field)]]
  })
  return new Map(entries)
}

function profileFields(schema: SettingsSchema): z.ZodType<Values> {
  const fields = Object.entries(schema.shape).map(([name, field]) => {
    const group = groupOf(field)
    const type = field.unwrap()
    return [name, group ? profileFields(group) : forgiving(type, type).optional()]
  })
  return z.looseObject(Object.fromEntries(fields)).prefault({})
}

/** The `Config` for DSH to check a profile against. It fills in nothing, so sources stay known. */
export function profileConfig(schema: SettingsSchema): z.ZodType<Values> {
  // Most profiles set nothing, and then DSH's boot need not wait for the schema.
  return z.lazy(() => profileFields(schema)).default({})
}

export function boundsOf(fields: Fields): SettingsView['bounds'] {
  const bounds: SettingsView['bounds'] = {}
  for (const [key, field] of fields) {
    const { minimum, maximum } = z.toJSONSchema(field, { io: 'input' })
    if ((minimum ?? maximum) !== undefined) bounds[key] = { min: minimum, max: maximum }
  }
  return bounds
}

/** Gives the values of groups dotted keys. */
export function flatten(fields: Fields, values: Values, prefix = ''): Values {
  const entries = Object.entries(values).flatMap(([name, value]) => {
    const key = `${prefix}${name}`
    const isGroup = [...fields.keys()].some((known) => known.startsWith(`${key}.`))
    return isGroup && value instanceof Object
      ? Object.entries(flatten(fields, value as Values, `${key}.`))
      : [[key, value]]
  })
  return Object.fromEntries(entries)
}

/** The reverse, for values that are already valid. */
export function nest(schema: SettingsSchema, values: Values, prefix = ''): Values {
  const entries = Object.entries(schema.shape).map(([name, field]) => {
    const group = groupOf(field)
    return [name, group ? nest(group, values, `${prefix}${name}.`) : values[`${prefix}${name}`]]
  })
  return Object.fromEntries(entries)
}
