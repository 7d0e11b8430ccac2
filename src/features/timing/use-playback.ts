import { useEffect, useState } from 'react'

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

/** Follows and steers the `Player` inside `box`, through the controls that a person would use. */
export function usePlayback(box: HTMLElement | null): Playback {
  const [{ isPlaying, time }, setState] = useState({ isPlaying: false, time: 0 })

  useEffect(() => {
    function read(): void {
      const audio = box?.querySelector('audio')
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

  function windTo(seconds: number): void {
    const slider = box?.querySelector('input')
    if (!slider) return
    slider.valueAsNumber = Math.max(0, seconds)
    slider.dispatchEvent(new Event('input', { bubbles: true }))
  }

  return {
    isPlaying,
    time,
    now: () => Math.floor((box?.querySelector('audio')?.currentTime ?? 0) * 100) / 100,
    windTo,
    play(seconds) {
      if (seconds !== undefined) windTo(seconds)
      if (!isPlaying) box?.querySelector('button')?.click()
    },
  }
}
