import { Check } from 'lucide-react'
import type { ReactElement } from 'react'
import {
  findingOn,
  listedPoints,
  missOf,
  promiseOf,
} from '../../../cms/domain/brief/lyrics-check.ts'
import type { Wishes } from '../../../cms/domain/orders/wishes.ts'

interface Props {
  wishes: Wishes | null | undefined
  lyrics: string
}

/** Each item of the brief's lists. One that the words do not bear out has a checkbox named `ticked`. */
export function WrittenChecklist({ wishes, lyrics }: Props): ReactElement | null {
  const points = listedPoints(wishes)
  if (points.length === 0 || !lyrics.trim()) return null
  return (
    <fieldset className="grid min-w-0 gap-2">
      <legend className="field-label mb-2">The lyrics against the brief</legend>
      {points.map((point) =>
        findingOn(lyrics, point)?.ok ? (
          <p key={point.key} className="flex gap-2 text-sm wrap-anywhere text-success">
            <Check size={16} className="mt-0.5 shrink-0" />
            {promiseOf(point)}
          </p>
        ) : (
          <label key={point.key} className="choice flex items-start gap-3 py-3">
            <input type="checkbox" name="ticked" value={point.key} className="mt-0.5" />
            <span className="min-w-0 wrap-anywhere">
              <span className="block font-semibold text-danger">{missOf(point)}</span>
              <span className="block text-sm text-muted">
                Mend the lyrics, or tick here if they do honor this wish.
              </span>
            </span>
          </label>
        ),
      )}
    </fieldset>
  )
}
