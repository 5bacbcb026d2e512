import { Refusal } from '@dsh-quintet/kit/errors'
import { defineTool, type ToolCall, type ToolSpec } from '@dsh-quintet/kit/host'
import * as z from 'zod'
import { idSchema, tidyId } from '../../ids.ts'
import { LIMITS } from '../../limits.ts'
import { CONFIDENCES, choice } from '../../store/fields.ts'
import type { InkSession } from '../../store/session.ts'
import type { Plugin } from '../plugin.ts'
import { withLegend } from './legend.ts'

/** Optional parameters. Models send an empty string for one that they mean to leave out. */
export const line = z.string().trim().max(LIMITS.line).optional()
export const body = z.string().trim().max(LIMITS.body).optional()
export const lines = z.array(z.string().trim().min(1).max(LIMITS.line)).max(LIMITS.items).optional()
export const id = z.string().max(100).transform(tidyId).optional()
export const ids = z.array(idSchema).max(LIMITS.items).optional()
export const offset = z.int().min(0).optional()
export const conf = choice(CONFIDENCES).optional()

/** A parameter that only some of a tool's actions require. */
export function need<Input extends { action?: string }, Name extends keyof Input & string>(
  input: Input,
  name: Name,
): NonNullable<Input[Name]> {
  const value = input[name]
  if (value) return value
  throw new Refusal('invalid', `${name} is required for ${input.action}.`)
}

/** One page of a list. */
export function page<Item>(items: Item[], start = 0): { items: Item[]; nextOffset?: number } {
  const end = start + LIMITS.page
  return { items: items.slice(start, end), nextOffset: end < items.length ? end : undefined }
}

const STILL_WAITING =
  'Another process has the ledger locked. This call is waiting, and will be carried out once the lock is free. Do not repeat it.'

interface MindTool<Shape extends z.ZodRawShape>
  extends Pick<ToolSpec<unknown>, 'name' | 'description' | 'deferrable' | 'card'> {
  parameters: Shape
  run(input: z.output<z.ZodObject<Shape>>, ink: InkSession, call: ToolCall): Promise<object>
}

/** A tool that works on the calling session, and refuses parameters that it does not know. */
export function mindTool<Shape extends z.ZodRawShape>(
  { sessions }: Plugin,
  { parameters, run, ...tool }: MindTool<Shape>,
): ToolSpec<unknown> {
  return defineTool({
    ...tool,
    input: z.strictObject(parameters),
    async run(input, call) {
      const { header } = call.agent.session
      await sessions.openInTurn(header)
      const ink = sessions.openNow(header, sessions.patientWrites())
      const result = run(input, ink, call)
      if (await sessions.budgetOf(header.id).waitFor(result, ink.ledgers.writes))
        return withLegend(await result)
      sessions.finishLater(header.id, result)
      throw new Refusal('locked', STILL_WAITING)
    },
  })
}
