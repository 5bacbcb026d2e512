import type { ReactElement } from 'react'
import { Loaded } from '../Status.tsx'
import { type SettingField, SettingRow, useQuery, useText } from './SettingRow.tsx'

/** A plugin's settings, each with where its value comes from and a way to reset it. */
export function SettingsForm({ fields }: { fields: SettingField[] }): ReactElement {
  const t = useText()
  const settings = useQuery('settings.read', {})
  return (
    <Loaded query={settings}>
      {(view) => (
        <div className="q-settings">
          {view.problems.map(({ code, params }) => (
            <p key={`${params.file} ${params.key}`} className="q-warning" role="alert">
              {t(`kit.problem.${code}`, params)}
            </p>
          ))}
          <ul>
            {fields.map((field) => (
              <SettingRow key={field.key} field={field} view={view} />
            ))}
          </ul>
        </div>
      )}
    </Loaded>
  )
}
