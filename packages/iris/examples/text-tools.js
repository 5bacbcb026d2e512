// An Iris provider is an ordinary Cordis plugin that registers tools.

export const name = 'text-tools'
export const inject = ['tools']

const segmenter = new Intl.Segmenter(undefined, { granularity: 'word' })

export function apply(ctx) {
  ctx.tools.register({
    name: 'text_word_count',
    description: 'Count the words, characters and lines of a text, in any language.',
    parameters: { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] },
    output: { schema: {}, render: (_, counts) => [{ type: 'text', text: JSON.stringify(counts) }] },
    async execute({ text }) {
      if (typeof text !== 'string') throw new Error('text must be a string.')
      let words = 0
      for (const { isWordLike } of segmenter.segment(text)) if (isWordLike) words += 1
      return { words, characters: [...text].length, lines: text ? text.split('\n').length : 0 }
    },
  })
}
