/** The time of day, with the date unless it is today's. */
export function formatTime(time: number, language: string): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString()
  const dateStyle = isToday ? undefined : 'medium'
  return new Intl.DateTimeFormat(language, {
    dateStyle,
    timeStyle: 'short',
    hourCycle: 'h23',
  }).format(time)
}
