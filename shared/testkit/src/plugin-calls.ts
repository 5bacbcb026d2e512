import * as z from 'zod'
import type { Dsh } from './dsh.ts'

const replySchema = z.union([
  z.object({ ok: z.literal(true), value: z.unknown().optional() }),
  z.object({ ok: z.literal(false), message: z.string() }),
])

/** Makes a call that the plugin's page would make. A refusal throws its message. */
export async function callPlugin(
  dsh: Dsh,
  plugin: string,
  name: string,
  input: object = {},
): Promise<unknown> {
  const reply = replySchema.parse(await dsh.api.post(`/quintet/${plugin}/${name}`, input))
  if (!reply.ok) throw new Error(reply.message)
  return reply.value
}
