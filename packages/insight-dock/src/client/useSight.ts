import { type RefObject, useEffect } from 'react'
import { useCall } from './hooks.ts'

const GLANCE_MS = 500

/** No browser event says that a dialog or another page now covers an element, so we look. */
function isInSight(element: HTMLElement | null): boolean {
  if (!element || document.visibilityState !== 'visible') return false
  const { left, top, width, height } = element.getBoundingClientRect()
  return (
    width > 0 && element.contains(document.elementFromPoint(left + width / 2, top + height / 2))
  )
}

/** Starts the lifetime of the notes `ids` once `target` has stayed in sight for a moment. */
export function useSight(target: RefObject<HTMLElement>, sessionId: string, ids: string[]): void {
  const call = useCall()
  const waiting = ids.join(' ')
  useEffect(() => {
    if (!waiting) return
    let wasInSight = false
    const timer = setInterval(() => {
      const inSight = isInSight(target.current)
      if (inSight && wasInSight) {
        clearInterval(timer)
        // If this fails, the notes only wait longer.
        call('seen', { sessionId, ids: waiting.split(' ') }).catch(() => {})
      }
      wasInSight = inSight
    }, GLANCE_MS)
    return () => clearInterval(timer)
  }, [call, target, sessionId, waiting])
}
