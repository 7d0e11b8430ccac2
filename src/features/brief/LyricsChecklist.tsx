import type { ReactElement } from 'react'
import { findingOn, pointsToTick, promiseOf } from '../../../cms/domain/brief/lyrics-check.ts'
import type { Wishes } from '../../../cms/domain/orders/wishes.ts'

interface Props {
  name: string
  wishes: Wishes | null | undefined
  lyrics: string
  error?: string
}

/** Checkboxes named `ticked`, each beside what the lyrics show so far. */
export function LyricsChecklist({ name, wishes, lyrics, error }: Props): ReactElement | null {
  const points = pointsToTick(wishes)
  if (points.length === 0 && !error) return null
  // As a key, this takes the name's tick away when the name or its sound is corrected.
  const asSaid = JSON.stringify([name, wishes?.pronunciation, wishes?.recordingId])
  return (
    <fieldset className="grid min-w-0 gap-2">
      <legend className="field-label mb-2">Check the song against the brief</legend>
      {points.map((point) => {
        const finding = findingOn(lyrics, point)
        return (
          <label
            key={point.kind === 'name' ? asSaid : point.key}
            className="choice flex items-start gap-3 py-3"
          >
            <input type="checkbox" name="ticked" value={point.key} className="mt-0.5" />
            <span className="min-w-0 wrap-anywhere">
              {promiseOf(point)}
              {finding && (
                <span
                  className={`block text-sm ${finding.ok ? 'text-success' : 'font-semibold text-danger'}`}
                >
                  {finding.ok ? finding.text : `${finding.text}. Please look again.`}
                </span>
              )}
            </span>
          </label>
        )
      })}
      {error && (
        <p role="alert" className="field-error">
          {error}
        </p>
      )}
    </fieldset>
  )
}
