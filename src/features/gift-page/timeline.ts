/** Browsers tell the time four times a second, and a line is better a little early than late. */
const LEAD_SECONDS = 0.2
const SLEEVE_SECONDS = 6
const LONGEST_PHOTO_SECONDS = 16

/** The line that is being sung, or -1 before the first. */
export function lineAt(lines: { at: number }[], seconds: number): number {
  return lines.filter(({ at }) => at <= seconds + LEAD_SECONDS).length - 1
}

/**
 * The photo to show, or -1 while the sleeve opens the song. Each gets an equal share, and a few
 * photos in a long song come round again.
 */
export function photoAt(count: number, length: number, seconds: number): number {
  const opening = Math.min(SLEEVE_SECONDS, length / (count + 2))
  if (!count || seconds <= opening) return -1
  const turns = count * Math.ceil((length - opening) / (count * LONGEST_PHOTO_SECONDS))
  const turn = Math.floor(((seconds - opening) / (length - opening)) * turns)
  return Math.min(turn, turns - 1) % count
}
