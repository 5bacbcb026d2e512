const AFTER_BOOT_MS = 5_000

/**
 * Keeps a library out of DSH's boot. It is loaded at its first use, or else soon anyway, since an
 * upgrade replaces the plugin's files beneath the running host.
 */
export function lazily<Module>(load: () => Promise<Module>): () => Promise<Module> {
  let loading: Promise<Module> | undefined
  const loaded = (): Promise<Module> => {
    loading ??= load()
    return loading
  }
  // A failure reaches whoever uses it.
  setTimeout(() => loaded().catch(() => {}), AFTER_BOOT_MS).unref()
  return loaded
}
