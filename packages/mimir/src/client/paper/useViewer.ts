import { type RefObject, useEffect, useRef, useState } from 'react'
import { useAsset } from '../hooks.ts'
import type { Position, Viewer, ViewerOptions } from '../viewer/index.ts'

interface Viewing {
  /** For the element that holds the pages. */
  scroller: RefObject<HTMLDivElement>
  viewer?: Viewer
  /** None until a PDF is shown. */
  position?: Position
  /** Why the viewer's code did not load. */
  error?: unknown
}

/** One viewer for the component's life, so give the component a new `key` for another `placeKey`. */
export function useViewer(options: Omit<ViewerOptions, 'onMove'>): Viewing {
  const { data, error } = useAsset('viewer')
  const scroller = useRef<HTMLDivElement>(null)
  const [viewer, setViewer] = useState<Viewer>()
  const [position, setPosition] = useState<Position>()
  useEffect(() => {
    if (!data || !scroller.current) return
    const opened = new data.Viewer(scroller.current, { ...options, onMove: setPosition })
    setViewer(opened)
    return () => opened.destroy()
  }, [data])
  return { scroller, viewer, position, error }
}
