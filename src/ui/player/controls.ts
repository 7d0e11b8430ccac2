import { escapeMarkup } from '../../../cms/artwork/markup.ts'
import type { Track } from '../../../cms/domain/site/snapshot.ts'
import { formatClock } from '../../../cms/domain/values/clock.ts'

export interface PlayerProps {
  title: string
  /** Without peaks the waveform is flat; with 0 seconds the length shows once the song plays. */
  track: Track
}

function waveform(peaks: number[]): string {
  const bars = peaks.length > 0 ? peaks : Array<number>(64).fill(0)
  const path = bars.map((peak, index) => {
    const half = Math.max(3, Math.round(peak * 0.42))
    return `M${index}.5 ${50 - half}v${half * 2}`
  })
  return `<svg viewBox="0 0 ${bars.length} 100" preserveAspectRatio="none" aria-hidden="true"><path d="${path.join('')}"/></svg>`
}

/** The inside of `<song-player>` as text, so that Astro and React show the very same thing. */
export function playerControls({ title, track }: PlayerProps): string {
  const name = escapeMarkup(title)
  return (
    `<button type="button" class="player-toggle" aria-label="Play ${name}"><svg viewBox="0 0 24 24" aria-hidden="true">` +
    `<path class="player-play" d="M8 4.5v15L20 12z"/><path class="player-pause" d="M6 5h4v14H6zm8 0h4v14h-4z"/></svg></button>` +
    // The second waveform is the played part.
    `<div class="player-wave">${waveform(track.peaks).repeat(2)}` +
    `<input type="range" min="0" max="${track.seconds}" step="any" value="0" aria-label="Position in ${name}" autocomplete="off"></div>` +
    `<span class="player-time">${formatClock(track.seconds)}</span><p class="player-problem" aria-live="polite"></p>`
  )
}
