import { type ReactElement, useState } from 'react'
import { formatTime } from '../../../cms/domain/making/lrc.ts'
import { Button } from '../../ui/Button.tsx'
import { cueAt, lastTime, nudge, nudgeAll, redoFrom, removePause } from './cues.ts'
import { RUN_UP } from './TapPad.tsx'
import type { Playback } from './use-playback.ts'
import type { Work } from './use-sheet.ts'

const NUDGES = { Earlier: -0.1, Later: 0.1 }

interface Props {
  work: Work
  playback: Playback
  seconds: number
  /** Brings the big button into view. */
  onRedo: () => void
}

/** Every line with its time. Choosing one plays it, and opens the ways to correct it. */
export function CueList({
  work: { sheet, change },
  playback,
  seconds,
  onRedo,
}: Props): ReactElement {
  const [chosen, choose] = useState<number | null>(null)
  const sung = playback.isPlaying ? cueAt(sheet, playback.time) : -1

  function move(index: number, by: number): void {
    const moved = nudge(sheet, index, by, seconds)
    change(moved)
    playback.play(moved.cues[index]?.at ?? 0)
  }

  function redo(index: number): void {
    const again = redoFrom(sheet, index)
    const at = sheet.cues[index]?.at ?? lastTime(again) ?? 0
    change(again)
    choose(null)
    playback.play(index === 0 ? 0 : at - RUN_UP)
    onRedo()
  }

  function remove(index: number): void {
    change(removePause(sheet, index))
    choose(null)
  }

  return (
    <section aria-label="Lines">
      <h2 className="eyebrow">Lines</h2>
      <p className="mt-1 mb-3 text-sm text-muted">
        Choose a line that you have tapped to hear it, nudge it or tap again from there.
      </p>
      <ol className="grid grid-cols-1">
        {sheet.cues.map(({ text, at }, index) => {
          const isPassed = index < sheet.next
          const isOpen = isPassed && index === chosen
          return (
            <li key={index} className={`rounded-xl ${isOpen ? 'bg-sand' : ''}`}>
              <button
                type="button"
                disabled={!isPassed}
                aria-expanded={isOpen}
                aria-current={index === sung}
                className="flex min-h-11 w-full items-baseline gap-3 rounded-xl px-3 py-2.5 text-start enabled:hover:bg-sand disabled:text-muted aria-[current=true]:text-accent"
                onClick={() => {
                  choose(isOpen ? null : index)
                  if (!isOpen && at !== null) playback.play(at)
                }}
              >
                <span className="w-16 shrink-0 text-sm text-muted tabular-nums">
                  {at === null ? (isPassed ? 'Skipped' : '–') : formatTime(at)}
                </span>{' '}
                <bdi className={`min-w-0 ${text ? '' : 'text-muted italic'}`}>
                  {text || 'Break'}
                </bdi>
              </button>
              {isOpen && (
                <div className="flex flex-wrap gap-2 px-3 pb-3">
                  {at !== null &&
                    Object.entries(NUDGES).map(([label, by]) => (
                      <Button
                        key={label}
                        variant="secondary"
                        size="sm"
                        onClick={() => move(index, by)}
                      >
                        {label}
                      </Button>
                    ))}
                  <Button
                    variant="secondary"
                    size="sm"
                    onClick={() => (text ? redo : remove)(index)}
                  >
                    {text ? 'Redo from Here' : 'Remove'}
                  </Button>
                </div>
              )}
            </li>
          )
        })}
      </ol>
      {sheet.next === sheet.cues.length && (
        <div className="mt-3 flex flex-wrap items-center gap-2 border-t border-line pt-4">
          <p className="basis-full text-sm text-muted">
            Wireless headphones make every tap late. These move all lines by a tenth of a second.
          </p>
          {Object.entries(NUDGES).map(([label, by]) => (
            <Button
              key={label}
              variant="secondary"
              size="sm"
              onClick={() => change(nudgeAll(sheet, by, seconds))}
            >
              {`All ${label}`}
            </Button>
          ))}
        </div>
      )}
    </section>
  )
}
