export interface Place {
  /** From the paper's folder. */
  file: string
  /** None where the fault is in no one line. */
  line: number | null
}

export interface Diagnostic extends Place {
  message: string
}

export interface Diagnostics {
  errors: Diagnostic[]
  warnings: Diagnostic[]
}
