/** In decimal units. Negative where Iris adds more than it keeps out. */
export function formatBytes(bytes: number): string {
  if (bytes === 0) return '0'
  const isLarge = Math.abs(bytes) >= 1e6
  return `${(bytes / (isLarge ? 1e6 : 1e3)).toFixed(1)} ${isLarge ? 'MB' : 'KB'}`
}
