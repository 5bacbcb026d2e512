import { Component, type ReactNode } from 'react'

interface BoundaryProps {
  fallback(error: unknown): ReactNode
  children: ReactNode
}

/** DSH drops a component that throws without a word; this leaves the reason in its place. */
export class Boundary extends Component<BoundaryProps, { error?: unknown }> {
  override state: { error?: unknown } = {}

  static getDerivedStateFromError(error: unknown): { error: unknown } {
    return { error }
  }

  override render(): ReactNode {
    return this.state.error ? this.props.fallback(this.state.error) : this.props.children
  }
}
