// Results keep their released fields, some of which only Ink's ledgers explain.

/** Each by how it shows in a result's JSON, where a quotation mark of the user's is escaped. */
const TERMS: [shown: RegExp, meaning: string][] = [
  [/"(?:tier|byTier)":/, 'Tier T0 is urgent, and T3 can wait.'],
  [/"epoch":/, 'An epoch numbers a topic of this chat.'],
  [/"(?:day|lastTouchedDay)":/, 'Days count from 1970.'],
  [
    /"covered":/,
    'An archive is a summary that replaces old turns. "total" counts the messages that it newly replaces, and "covered" those that Ink’s draft of it quotes. ink_recall finds the rest.',
  ],
  [/"verified":true/, 'Verified means that the user did say this.'],
  [/"covers":\["/, 'The answer holds in this turn, for each kind of command in "covers".'],
  [/"jobId":.*"loopId":/, 'A job’s loop closes when the user accepts its result.'],
  [/"settlements":\[\{/, 'Settlements suggest what to do with each open loop.'],
  [
    /"status":"applied"/,
    'Applied means approved. The archive has replaced the turns once appliedSeq is set.',
  ],
]

/** Adds a `legend` for those of Ink's terms that the result has. */
export function withLegend(result: object): object {
  const json = JSON.stringify(result)
  const meanings = TERMS.flatMap(([shown, meaning]) => (shown.test(json) ? meaning : []))
  return meanings[0] ? { ...result, legend: meanings.join(' ') } : result
}
