/** Lengths are in Unicode characters. */
export const LIMITS = {
  title: 60,
  reason: 200,
  whyNotNow: 120,
  closeReason: 300,
  userNote: 2_000,
  openUserNotes: 200,
  defaultRadius: 6,
  maxRadius: 20,
  excerpt: 12_000,
  archivePage: 20,
}
