import { setTimeout as sleep } from 'node:timers/promises'
import * as z from 'zod'
import type { Dsh } from './dsh.ts'

const replySchema = z.union([
  z.object({ ok: z.literal(true), value: z.unknown().optional(), ticket: z.string().optional() }),
  z.looseObject({ ok: z.literal(false), message: z.string() }),
])

/** Makes a call that the plugin's page would make. A refusal throws, with its code. */
export async function callPlugin(
  dsh: Dsh,
  plugin: string,
  name: string,
  input: object = {},
): Promise<unknown> {
  const post = async (call: string, body: unknown): Promise<z.infer<typeof replySchema>> =>
    replySchema.parse(await dsh.api.post(`/quintet/${plugin}/${call}`, body))
  let reply = await post(name, input)
  while (reply.ok && reply.ticket) reply = await post('ticket', await sleep(50, reply.ticket))
  if (!reply.ok) throw Object.assign(new Error(), reply)
  return reply.value
}
