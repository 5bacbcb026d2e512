import { randomUUID } from 'node:crypto'
import { validate } from '@dsh-quintet/kit/validate'
import { readMetric } from '../../metrics/sources.ts'
import { projectOf } from '../../projects/projects.ts'
import { experimentStatus, type Row } from '../../wiki/rows.ts'
import { existing, now } from '../../wiki/wiki.ts'
import type { Visit } from '../plugin.ts'
import { action, type Parameters } from './action.ts'
import { remarksOn } from './reading.ts'

type Experiment = Row<'experiments'>

/** `metrics` replaces all values. One that it changes or drops no longer comes from its file. */
function revised({ workspace }: Visit, earlier: Experiment, input: Parameters): Experiment {
  const metrics = { ...(input.metrics ?? earlier.metrics) }
  const kept = Object.entries(earlier.metricSources ?? {}).filter(
    ([name]) => metrics[name] === earlier.metrics[name],
  )
  const metricSources = Object.fromEntries(kept)
  for (const [name, wanted] of Object.entries({
    ...(input.refresh && metricSources),
    ...input.metric_sources,
  })) {
    const { value, source } = readMetric(workspace, wanted)
    metrics[name] = value
    metricSources[name] = source
  }
  return {
    ...earlier,
    name: input.name || earlier.name,
    status: validate(experimentStatus, input.status || earlier.status, 'status'),
    metrics,
    metricSources: Object.keys(metricSources)[0] ? metricSources : undefined,
    logPath: input.log_path ?? earlier.logPath,
    updatedAt: now(),
  }
}

async function resultOf({ workspace, wiki }: Visit, record: Experiment): Promise<object> {
  const { id, status } = record
  return {
    table: 'experiments',
    id,
    status,
    record,
    ...remarksOn(workspace, await wiki.contents(), 'experiments', id),
  }
}

export const experimentActions = {
  add_experiment: action(['project_id', 'name'], async (input, visit) => {
    const record = await visit.wiki.write((contents) => {
      const project = projectOf(contents, input.project_id)
      const blank = {
        id: randomUUID(),
        projectId: project.id,
        name: '',
        metrics: {},
        updatedAt: '',
      }
      const experiment = revised(visit, { ...blank, status: 'running' }, input)
      const isEarly = project.stage === 'idea' || project.stage === 'plan'
      const projects = isEarly ? [{ ...project, stage: 'experiment', updatedAt: now() }] : []
      return [{ experiments: [experiment], projects }, experiment]
    })
    return resultOf(visit, record)
  }),

  set_experiment: action(['id'], async (input, visit) => {
    const record = await visit.wiki.put('experiments', (contents) =>
      revised(visit, existing(contents, 'experiments', input.id), input),
    )
    return resultOf(visit, record)
  }),
}
