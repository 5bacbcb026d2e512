import type { ToolCallBlock } from '@deepseek-ai/dsh-client-runtime/client'
import type { ComponentType, ReactElement } from 'react'
import { type ClientContext, hasPanels, type Mount } from './dsh.ts'
import type { SessionProps } from './sessions.ts'

export interface ToolCardProps extends SessionProps {
  /** What the model got. None while the call runs. */
  result?: { text: string; isError: boolean }
}

export interface TurnProps extends SessionProps {
  turn: number
}

function resultOf(block: ToolCallBlock): ToolCardProps['result'] {
  if (!('kind' in block) || block.kind !== 'tool-result') return undefined
  const text = block.content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('')
  return { text, isError: block.isError }
}

export function mountToolCard(
  ctx: ClientContext,
  { Root }: Mount,
  tool: string,
  Card: ComponentType<ToolCardProps>,
): void {
  const name = 'tool.call.toolview'
  const Entry = (props: SessionProps & { block: ToolCallBlock }): ReactElement => (
    <Root>
      <Card sessionId={props.sessionId} result={resultOf(props.block)} />
    </Root>
  )
  ctx.slots.inject(name, () => ctx.slots.register({ name, key: tool }, Entry))
}

/** The slot is a list on 0.2. rc.8's types describe another kind, on which this call kills the page. */
interface TurnSlots {
  register(entry: { name: string; id: string }, component: unknown): () => void
}

export function mountTurnEnd(
  ctx: ClientContext,
  { id, Root }: Mount,
  Line: ComponentType<TurnProps>,
): void {
  if (!hasPanels(ctx)) return
  const name = 'conversation.chat.turnTail'
  const slots: TurnSlots = ctx.reflect.get('slots')
  const Entry = (props: SessionProps & { turn: { turn: number } }): ReactElement => (
    <Root>
      <Line sessionId={props.sessionId} turn={props.turn.turn} />
    </Root>
  )
  ctx.slots.inject(name, () => slots.register({ name, id }, Entry))
}
