import { button } from '@dsh-quintet/testkit'

export const dockOf = (app, name = 'Insight Dock') => app.page.getByRole('region', { name })

export async function expand(app) {
  await button(dockOf(app), 'Expand insights').click()
  return dockOf(app)
}
