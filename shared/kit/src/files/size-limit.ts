/**
 * Node ignores SIGXFSZ, so a write past `ulimit -f` only fails. Our library for locks ends the
 * process on that signal, unless somebody else listens for it.
 */
export function surviveSizeLimit(): void {
  // By name, since each plugin has its own copy of this function.
  const isCovered = process.listeners('SIGXFSZ').some(({ name }) => name === failWrite.name)
  if (!isCovered) process.on('SIGXFSZ', failWrite)
}

function failWrite(): void {}
