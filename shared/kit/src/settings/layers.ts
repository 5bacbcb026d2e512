import * as z from 'zod'
import type { SettingSource, SettingsProblem, SettingsView } from '../contract/index.ts'
import { messageOf } from '../errors.ts'
import { validate } from '../validate.ts'

/** Flat, with a default for every key. */
export type SettingsSchema = z.ZodObject<Record<string, z.ZodDefault<z.ZodType>>>

export interface Layer {
  source: SettingSource
  /** Where the user would go to mend a value. */
  file: string
  values: Record<string, unknown>
}

/** The `Config` for DSH to check a profile against. It fills in nothing, so sources stay known. */
export function profileConfig(schema: SettingsSchema): z.ZodType<Record<string, unknown>> {
  const fields = Object.entries(schema.shape).map(([key, field]) => [
    key,
    field.unwrap().optional(),
  ])
  return z.looseObject(Object.fromEntries(fields)).prefault({})
}

export function boundsOf(schema: SettingsSchema): SettingsView['bounds'] {
  const bounds: SettingsView['bounds'] = {}
  for (const [key, field] of Object.entries(schema.shape)) {
    const { minimum, maximum } = z.toJSONSchema(field)
    if ((minimum ?? maximum) !== undefined) bounds[key] = { min: minimum, max: maximum }
  }
  return bounds
}

/** Later layers win, key by key. A bad value costs only itself, and is reported. */
export function mergeLayers(schema: SettingsSchema, layers: Layer[]): Omit<SettingsView, 'bounds'> {
  const values = schema.parse({})
  const sources: SettingsView['sources'] = {}
  const problems: SettingsProblem[] = []
  for (const key of Object.keys(values)) sources[key] = 'default'
  for (const { source, file, values: given } of layers) {
    for (const [key, value] of Object.entries(given)) {
      const field = Object.hasOwn(schema.shape, key) && schema.shape[key]
      if (!field) {
        // Among edits, an unknown key is a later release's; elsewhere it is likely a typo.
        if (source !== 'edited') problems.push({ code: 'unknownKey', params: { file, key } })
        continue
      }
      try {
        values[key] = validate(field, value, key)
        sources[key] = source
      } catch (error) {
        problems.push({ code: 'ignoredValue', params: { file, key, cause: messageOf(error) } })
      }
    }
  }
  return { values, sources, problems }
}
