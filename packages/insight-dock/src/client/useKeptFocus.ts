import { type RefObject, useEffect, useRef } from 'react'

/**
 * When an action removes the control that had the focus, passes it to the last element marked
 * `data-takes-focus`. It is never taken from anything else, such as the composer.
 */
export function useKeptFocus(): RefObject<HTMLElement> {
  const area = useRef<HTMLElement>(null)
  const hadFocus = useRef(false)
  useEffect(() => {
    const follow = ({ target }: Event): void => {
      hadFocus.current = target instanceof Node && Boolean(area.current?.contains(target))
    }
    const listening = new AbortController()
    for (const type of ['focusin', 'pointerdown']) {
      document.addEventListener(type, follow, { signal: listening.signal })
    }
    return () => listening.abort()
  }, [])
  useEffect(() => {
    if (!hadFocus.current || document.activeElement !== document.body) return
    const takers = area.current?.querySelectorAll<HTMLElement>('[data-takes-focus]') ?? []
    Array.from(takers).at(-1)?.focus()
  })
  return area
}
