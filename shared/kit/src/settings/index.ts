export { profileConfig } from './fields.ts'
export { openSettings, type Settings, type SettingsSpec } from './settings.ts'
