import { Input } from '@deepseek-ai/dsh-client-ui-primitives'
import type { InputHTMLAttributes, ReactElement } from 'react'

interface SearchFieldProps extends InputHTMLAttributes<HTMLInputElement> {
  label: string
  onType(text: string): void
}

export function SearchField({ label, onType, ...input }: SearchFieldProps): ReactElement {
  return (
    <Input
      type="search"
      aria-label={label}
      placeholder={label}
      onChange={(event) => onType(event.target.value)}
      {...input}
    />
  )
}
