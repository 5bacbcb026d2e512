const AFTER_BOOT_MS = 5_000

/** Keeps a value that is slow to make out of DSH's boot. It is made once, at its first use. */
export function onFirstUse<Value extends object>(make: () => Value): () => Value {
  let value: Value | undefined
  return () => {
    value ??= make()
    return value
  }
}

/**
 * Keeps a library out of DSH's boot. It is loaded at its first use, or else soon anyway, since an
 * upgrade replaces the plugin's files beneath the running host.
 */
export function lazily<Module>(load: () => Promise<Module>): () => Promise<Module> {
  const loaded = onFirstUse(load)
  // A failure reaches whoever uses it.
  setTimeout(() => loaded().catch(() => {}), AFTER_BOOT_MS).unref()
  return loaded
}
