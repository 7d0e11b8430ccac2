import { type ReactElement, useId } from 'react'
import { APPLICATION_LIMITS } from '../../../cms/domain/artists/application.ts'
import { formatClock } from '../../../cms/domain/values/clock.ts'
import { Button } from '../../ui/Button.tsx'
import { Sleeve } from '../../ui/Sleeve.tsx'
import { UploadProgress } from '../../ui/UploadProgress.tsx'
import { useHydrated } from '../../ui/use-hydrated.ts'
import type { Recordings } from './use-recordings.ts'

const { recordings: most, megabytes, minutes } = APPLICATION_LIMITS
/** It only narrows what is offered: the server judges the content. */
const FILE_TYPES = 'audio/*,.mp3,.wav,.m4a,.flac,.ogg,.opus,.aac,.aif,.aiff,.webm'

export function RecordingsField({ slots, hasRoom, add, remove }: Recordings): ReactElement {
  const hintId = useId()
  const isHydrated = useHydrated()
  return (
    <fieldset className="grid min-w-0 grid-cols-1 gap-2">
      <legend className="field-label mb-2">Your recordings</legend>
      <ul className="grid grid-cols-1 gap-2 empty:hidden">
        {slots.map(({ key, name, share, stored, problem }) => (
          <li key={key} className="flex items-center gap-3 rounded-xl border p-2">
            {!problem && <Sleeve title={name.replace(/\.\w+$/, '')} className="w-14 shrink-0" />}
            <div className="min-w-0 flex-1 px-1">
              <p className="font-medium wrap-anywhere">
                <bdi>{name}</bdi>
              </p>
              {share !== undefined && <UploadProgress share={share} />}
              {stored && (
                <p role="status" className="text-sm text-muted">
                  Ready to send · {formatClock(stored.seconds)}
                </p>
              )}
              {problem && (
                <p role="alert" className="field-error">
                  {problem}
                </p>
              )}
            </div>
            <Button
              variant="ghost"
              size="sm"
              aria-label={`Remove ${name}`}
              onClick={() => remove(key)}
            >
              Remove
            </Button>
          </li>
        ))}
      </ul>
      {hasRoom && (
        <label className="relative grid min-h-20 place-items-center rounded-xl border-2 border-dashed p-4 font-medium text-accent outline-offset-2 hover:border-accent has-focus-visible:outline-2">
          Add a recording
          <input
            type="file"
            multiple
            accept={FILE_TYPES}
            disabled={!isHydrated}
            aria-describedby={hintId}
            className="absolute inset-0 size-full cursor-pointer opacity-0"
            onChange={({ target }) => {
              add([...(target.files ?? [])])
              // The same file can then be chosen again.
              target.value = ''
            }}
          />
        </label>
      )}
      <p id={hintId} className="field-hint">
        Up to {most}, each under {minutes} minutes and {megabytes}MB. MP3, WAV, M4A, FLAC or a
        phone’s voice memo all work.
      </p>
    </fieldset>
  )
}
