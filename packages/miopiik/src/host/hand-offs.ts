import { acceptHandOffs } from '@dsh-quintet/kit/host'
import { receiveItem, receiveLoop } from '../ink/received.ts'
import type { Plugin } from './plugin.ts'

/** Lets other plugins open a loop, or deliver to the inbox. */
export function acceptFromPlugins({ host, clerk }: Plugin): void {
  acceptHandOffs(host, {
    kind: 'loop',
    take: async (item, { session }) => receiveLoop(await clerk.desk(session.header), item),
  })
  acceptHandOffs(host, {
    kind: 'inbox',
    take: async (item, { session }) => receiveItem(await clerk.desk(session.header), item),
  })
}
