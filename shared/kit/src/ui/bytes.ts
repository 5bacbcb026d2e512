/** In decimal units. */
export function formatBytes(bytes: number): string {
  if (bytes === 0) return '0'
  const size = Math.abs(bytes)
  const [unit, name] = size >= 1e9 ? [1e9, 'GB'] : size >= 1e6 ? [1e6, 'MB'] : [1e3, 'KB']
  return `${(bytes / unit).toFixed(1)} ${name}`
}
