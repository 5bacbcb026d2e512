import * as z from 'zod'
import type { RefusalParams } from '../errors.ts'
import { call } from './calls.ts'

/** From weakest to strongest. */
export type SettingSource = 'default' | 'imported' | 'profile' | 'edited'

export interface SettingsProblem {
  code: 'damagedFile' | 'ignoredValue' | 'unknownKey'
  params: RefusalParams
}

/** By dotted key, such as `cards.maxCards`. */
export interface SettingsView {
  values: Record<string, unknown>
  sources: Record<string, SettingSource>
  /** The range of each number. */
  bounds: Record<string, { min?: number; max?: number }>
  problems: SettingsProblem[]
}

const key = z.string().max(100)

/** The calls behind every plugin's settings page. */
export const settingsContract = {
  'settings.read': call(z.object({})).returns<SettingsView>(),
  'settings.edit': call(z.object({ key, value: z.json() })).returns<void>(),
  'settings.reset': call(z.object({ key })).returns<void>(),
}
