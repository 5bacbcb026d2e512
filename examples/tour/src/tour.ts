import { cp } from 'node:fs/promises'
import { join } from 'node:path'
import {
  Api,
  type Env,
  type PatchRow,
  type Runtime,
  scriptedEnv,
  serveModel,
  skipWelcome,
} from '@dsh-quintet/testkit'
import { guide } from './guide.ts'
import { insightDock } from './stops/insight-dock.ts'
import { iris, irisRow } from './stops/iris.ts'
import { miopiik } from './stops/miopiik.ts'

const STOPS = [insightDock, iris, miopiik]

export interface Tour extends Disposable {
  env: Env
  rows: PatchRow[]
  /** Call with DSH's address once it listens. */
  open(url: string): Promise<void>
}

/** Names the model in DSH's picker for what it is. The rest is as for the default model. */
function scriptedModelRow({ line }: Runtime): PatchRow {
  const name = 'Scripted tour (no real model)'
  const model =
    line === '0.2'
      ? { id: 'deepseek-flash', systemPromptUpdate: 'in-history', toolUpdate: 'addition-only' }
      : { id: 'deepseek-v4-flash' }
  return { id: 'llm-deepseek', config: { models: [{ ...model, name }] } }
}

/** Starts the scripted model and lays out a scratch workspace beside `home`. */
export async function prepareTour(runtime: Runtime, home: string): Promise<Tour> {
  const workspace = join(home, '..', 'quintet-tour')
  await cp(join(import.meta.dirname, '..', 'workspace'), workspace, { recursive: true })
  const model = await serveModel(guide(STOPS))
  return {
    env: scriptedEnv(model.url),
    rows: [...(await skipWelcome(runtime, home)), scriptedModelRow(runtime), irisRow],
    async open(url) {
      const api = await Api.logIn(runtime.line, url)
      await api.request('workspace', 'create', { path: workspace })
      console.log('\nThe tour is ready. Open the address above and send any message.')
      console.log('Its model is scripted. Set DEEPSEEK_API_KEY to use the real one.')
    },
    [Symbol.dispose]: model.close,
  }
}
