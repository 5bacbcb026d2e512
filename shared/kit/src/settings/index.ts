export { profileConfig } from './layers.ts'
export { openSettings, type Settings, type SettingsSpec } from './settings.ts'
