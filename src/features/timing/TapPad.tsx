import { type ReactElement, useEffect, useEffectEvent, useRef, useState } from 'react'
import { Button } from '../../ui/Button.tsx'
import { addPause, lastTime, tap } from './cues.ts'
import type { Playback } from './use-playback.ts'
import type { Work } from './use-sheet.ts'

/** Seconds of the song before a line, to find one's place by. */
export const RUN_UP = 3

interface Props {
  work: Work
  playback: Playback
}

/** The big button, the space bar, and what else is needed without looking away. */
export function TapPad({ work: { sheet, change, undo }, playback }: Props): ReactElement {
  const { isPlaying } = playback
  const isDone = sheet.next === sheet.cues.length
  const last = lastTime(sheet)
  const [isEarly, setEarly] = useState(false)
  // A finger is on the beat as it lands, and the click comes only when it lifts.
  const landedAt = useRef<number>(null)

  function press(at: number): void {
    const early = isPlaying && !isDone && last !== undefined && at < last
    setEarly(early)
    if (isDone) playback.play(0)
    else if (!isPlaying)
      playback.play(last === undefined ? undefined : Math.min(playback.now() || last, last))
    else if (!early) change(tap(sheet, at))
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, repeat } = event
    const isTapping = isPlaying && !isDone
    const taken = isTapping ? 'textarea' : 'textarea, input, button, summary, a'
    if (key !== ' ' || isDone || (target as Element).closest(taken)) return
    event.preventDefault()
    event.stopPropagation()
    if (!repeat) press(playback.now())
  })
  useEffect(() => {
    addEventListener('keydown', onKey, true)
    return () => removeEventListener('keydown', onKey, true)
  }, [])

  function stepBack(): void {
    const before = undo?.()
    const wasTap = before && before.next < sheet.next && before.next < before.cues.length
    if (wasTap && last !== undefined) playback.windTo(Math.min(playback.now(), last - RUN_UP))
  }

  const waiting = sheet.next === 0 ? 'Start the Song' : 'Carry On'
  const advice = isEarly
    ? 'Too soon: the line before has not started yet.'
    : 'Tap as the line starts, or press the space bar.'
  return (
    <div className="grid grid-cols-1 gap-3">
      <button
        type="button"
        className="btn btn-primary min-h-24 touch-manipulation text-xl select-none active:opacity-80"
        onPointerDown={() => (landedAt.current = playback.now())}
        onClick={({ detail }) => press((detail > 0 && landedAt.current) || playback.now())}
      >
        {isDone ? 'Play It Back' : isPlaying ? 'Tap' : waiting}
      </button>
      <p role="status" className="text-center text-sm text-muted">
        {isDone ? 'Listen through, and nudge any line that is off.' : advice}
      </p>
      <div className="grid grid-cols-3 gap-2 *:px-2">
        <Button variant="secondary" size="sm" disabled={!undo} onClick={stepBack}>
          Undo
        </Button>
        <Button
          variant="secondary"
          size="sm"
          disabled={!isPlaying || last === undefined}
          onClick={() => change(addPause(sheet, playback.now()))}
        >
          Mark a Break
        </Button>
        <Button
          variant="secondary"
          size="sm"
          disabled={isDone}
          onClick={() => change(tap(sheet, null))}
        >
          Skip Line
        </Button>
      </div>
    </div>
  )
}
