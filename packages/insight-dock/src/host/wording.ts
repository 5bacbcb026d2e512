import type { Language } from '@dsh-quintet/kit/contract'
import type { HandOff, Notice, Request } from '@dsh-quintet/kit/host'
import { renderBlock } from '@dsh-quintet/kit/prompt'
import type { Config } from '../config.ts'
import type { Entry } from '../notes/book.ts'
import type { ExcerptItem } from '../notes/excerpt.ts'
import type { Note } from '../notes/records.ts'
import { TEXTS } from './texts.ts'

// All that the model reads, apart from the tools' descriptions. Notes are quoted as JSON strings,
// so that nothing in one can pass for our own words.
const quote = JSON.stringify

const CRITERION =
  'When you notice something beside the task that is real, cannot be acted on now, and would be ' +
  'lost unless written down (a nearby bug, a risk, a better way), park it with insight_add and ' +
  'carry on. The user decides later whether to hear it, so mention it in your reply only if waiting could do harm. What belongs to the task, do now.'

export const GUIDANCE: Record<Config['injection'], string> = {
  off: '',
  whenOpen: '',
  always: CRITERION,
  insist: `${CRITERION} In every turn, look for one such thing before you start.`,
}

export function reminder(open: Entry[]): string {
  return renderBlock({
    heading:
      'Open notes, waiting for the user and not to-dos. If one turns out to belong to the task, ' +
      'do it and call insight_withdraw.',
    items: open.map(({ note, isHeard }) => ({
      text: `${note.id} ${quote(note.title)}${isHeard ? ' (the user asked to hear it)' : ''}`,
      priority: isHeard ? Number.MAX_SAFE_INTEGER : note.at,
    })),
    budget: 1_200,
    omitted: (count) => `${count} more are open.`,
  })
}

export function hearRequest({ id, author, title, reason }: Note, language: Language): Request {
  if (author === 'user') {
    return {
      summary: TEXTS[language].sent(id),
      text:
        `The user now sends ${id}, a note that they parked earlier, as their next message.\n` +
        'Call insight_load with this id for its context, then respond to it.',
      userText: reason,
    }
  }
  return {
    summary: TEXTS[language].tellMore(title),
    text:
      `The user wants to hear more about your note ${id}: ${quote(title)}\n` +
      'Call insight_load with this id for its context, then explain it. Change nothing unless asked.',
  }
}

/** A note for another plugin, with the conversation around it as text. */
export function handedNote(note: Note, excerpt: ExcerptItem[]): Omit<HandOff, 'plugin'> {
  const { id, author, title, reason } = note
  const lines = excerpt.flatMap(({ role, text, calls = [], omitted }) => [
    ...(omitted ? [`${role}: (${omitted} characters left out)`] : []),
    ...(text ? [`${role}: ${text}`] : []),
    ...calls.map((call) => `${role} called ${call}`),
  ])
  const text = author === 'user' ? reason : `${title}\n${reason}`
  return { ref: id, title, text, detail: lines.join('\n') }
}

export function closeNotice({ id, title }: Note, reason: string, language: Language): Notice {
  return {
    summary: TEXTS[language].closed(title),
    text:
      `The user closed note ${id} ${quote(title)} and said why: ${quote(reason)}\n` +
      'Bear it in mind. No reply is needed.',
  }
}
