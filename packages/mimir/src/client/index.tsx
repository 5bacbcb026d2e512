import { CLIENT_SERVICES, defineClient } from '@dsh-quintet/kit/ui'
import { IDENTITY } from '../identity.ts'
import { texts } from './locales.ts'
import { SettingsPage } from './SettingsPage.tsx'

export const inject = CLIENT_SERVICES

export const apply = defineClient({
  ...IDENTITY,
  styles: '',
  texts,
  mount(places) {
    places.settings(SettingsPage, 64)
  },
})
