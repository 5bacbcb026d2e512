import { randomUUID } from 'node:crypto'

export interface Answer {
  text?: string
  reasoning?: string
  calls?: { name: string; input: unknown }[]
  /** Changes the response's body, for a broken stream. */
  mangle?(stream: string): string
}

const callId = (): string => `call_${randomUUID().slice(0, 8)}`

export function anthropicStream({ text, reasoning, calls = [] }: Answer): string {
  const blocks: [start: object, delta: object][] = []
  if (reasoning) {
    blocks.push([
      { type: 'thinking', thinking: '' },
      { type: 'thinking_delta', thinking: reasoning },
    ])
  }
  if (text)
    blocks.push([
      { type: 'text', text: '' },
      { type: 'text_delta', text },
    ])
  for (const { name, input } of calls) {
    blocks.push([
      { type: 'tool_use', id: callId(), name, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(input) },
    ])
  }
  const usage = { input_tokens: 10, output_tokens: 10 }
  return [
    { type: 'message_start', message: { id: randomUUID(), role: 'assistant', content: [], usage } },
    ...blocks.flatMap(([start, delta], index) => [
      { type: 'content_block_start', index, content_block: start },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ]),
    {
      type: 'message_delta',
      delta: { stop_reason: calls.length ? 'tool_use' : 'end_turn' },
      usage,
    },
    { type: 'message_stop' },
  ]
    .map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`)
    .join('')
}

export function chatStream({ text, reasoning, calls = [] }: Answer): string {
  const toolCalls = calls.map(({ name, input }, index) => ({
    index,
    id: callId(),
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
  }))
  const delta = { role: 'assistant', content: text, reasoning_content: reasoning }
  const chunks = [
    { choices: [{ index: 0, delta: { ...delta, tool_calls: toolCalls } }] },
    {
      choices: [{ index: 0, delta: {}, finish_reason: calls.length ? 'tool_calls' : 'stop' }],
      usage: { prompt_tokens: 10, completion_tokens: 10 },
    },
  ]
  return [...chunks.map((chunk) => JSON.stringify(chunk)), '[DONE]']
    .map((data) => `data: ${data}\n\n`)
    .join('')
}
