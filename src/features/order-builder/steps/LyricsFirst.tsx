import type { ReactElement } from 'react'
import { useFormContext, useWatch } from 'react-hook-form'
import type { Catalogue } from '../../../../cms/domain/catalogue/catalogue.ts'
import type { DraftChoices } from '../../../../cms/domain/orders/draft.ts'
import { LYRICS_HOURS, lyricsFirstProblem } from '../../../../cms/domain/orders/lyrics-first.ts'

interface Props {
  catalogue: Catalogue
  rush: boolean
}

/** A tick that can no longer be honoured stays, with the reason, until the buyer takes it away. */
export function LyricsFirst({ catalogue, rush }: Props): ReactElement | null {
  const { setValue } = useFormContext<DraftChoices>()
  const wanted = useWatch<DraftChoices, 'approveLyrics'>({ name: 'approveLyrics' })
  if (!catalogue.lyricsFirst && !wanted) return null
  const problem = lyricsFirstProblem(catalogue, rush)
  return (
    <div className="mt-9">
      <label className="choice pick flex gap-3 has-disabled:cursor-not-allowed has-disabled:border-line has-disabled:bg-transparent">
        <input
          type="checkbox"
          checked={wanted}
          disabled={Boolean(problem) && !wanted}
          onChange={({ target }) => setValue('approveLyrics', target.checked)}
        />
        <span className="pick-mark mt-0.5" />
        <span className="min-w-0 grow">
          <span className="flex justify-between gap-3 font-semibold">
            <span>Read the lyrics before the song is recorded</span> <span>Free</span>
          </span>{' '}
          <span className="block text-sm leading-snug text-muted">
            {`Approve them, or ask once for changes. You have ${LYRICS_HOURS} hours in all to read, so your date is that much later.`}
          </span>
        </span>
      </label>
      <p
        role="status"
        className={problem && wanted ? 'notice notice-warning mt-3' : 'field-hint mt-2'}
      >
        {problem}
      </p>
    </div>
  )
}
