import { useEffect, useState } from 'react'
import type { SongPlayerElement } from '../../ui/player/song-player.ts'

export interface Playback {
  isPlaying: boolean
  /** For drawing. `now` is exact. */
  time: number
  now: () => number
  windTo: (seconds: number) => void
  /** From these seconds, or else from where it is. */
  play: (seconds?: number) => void
}

const EVENTS = ['play', 'pause', 'seeking', 'timeupdate']

const playerIn = (box: HTMLElement | null): SongPlayerElement | null | undefined =>
  box?.querySelector<SongPlayerElement>('song-player')

/** Follows and steers the `Player` inside `box`. */
export function usePlayback(box: HTMLElement | null): Playback {
  const [{ isPlaying, time }, setState] = useState({ isPlaying: false, time: 0 })

  useEffect(() => {
    function read(): void {
      const audio = playerIn(box)?.audio
      if (audio) setState({ isPlaying: !audio.paused, time: audio.currentTime })
    }
    // `timeupdate` comes four times a second, too seldom to hear a tenth of one.
    const timer = isPlaying ? setInterval(read, 50) : undefined
    for (const type of EVENTS) box?.addEventListener(type, read, true)
    return () => {
      clearInterval(timer)
      for (const type of EVENTS) box?.removeEventListener(type, read, true)
    }
  }, [box, isPlaying])

  return {
    isPlaying,
    time,
    now: () => Math.floor((playerIn(box)?.audio.currentTime ?? 0) * 100) / 100,
    windTo: (seconds) => playerIn(box)?.seekTo(seconds),
    play(seconds) {
      const player = playerIn(box)
      if (seconds !== undefined) player?.seekTo(seconds)
      player?.play()
    },
  }
}
