import type { ReactElement } from 'react'
import type { StudioFile } from '../../../cms/domain/desks/studio.ts'
import { SONG_KIND_LABELS, SONG_STATE_LABELS } from '../../../cms/domain/making/song-states.ts'
import { formatMoment } from '../../../cms/domain/values/moment.ts'
import { Badge } from '../../ui/Badge.tsx'
import { Player } from '../../ui/player/Player.tsx'
import { Part } from './Part.tsx'

const TONES = {
  waiting: 'outline',
  sent_back: 'warning',
  delivered: 'success',
  replaced: 'neutral',
  withdrawn: 'warning',
} as const

/** What has been uploaded, and what became of it. */
export function Takes({ files }: { files: StudioFile[] }): ReactElement {
  return (
    <Part title="Recordings">
      <ul className="grid grid-cols-1 gap-5">
        {files.map(
          ({ id, kind, state, title, note, soundNotes, createdAt, track, isTimed, canTime }) => (
            <li key={id} className="grid grid-cols-1 gap-2">
              <div className="flex items-start justify-between gap-3">
                <p className="min-w-0">
                  <bdi className="font-semibold">{title}</bdi>
                  <span className="block text-sm text-muted">
                    {`${SONG_KIND_LABELS[kind]} · ${formatMoment(createdAt)}`}
                  </span>
                </p>
                <span className="shrink-0">
                  <Badge tone={TONES[state]}>{SONG_STATE_LABELS[state]}</Badge>
                </span>
              </div>
              {note && (
                <p dir="auto" className="text-sm whitespace-pre-line text-muted">
                  {note}
                </p>
              )}
              {soundNotes && (state === 'waiting' || state === 'delivered') && (
                <p className="notice notice-warning text-sm whitespace-pre-line">{`Please check:\n${soundNotes}`}</p>
              )}
              {state !== 'replaced' && <Player title={title} track={track} />}
              {canTime && (
                <p className="flex flex-wrap items-center gap-x-4 gap-y-2">
                  <a className="btn btn-secondary btn-sm" href={`/studio?song=${id}`}>
                    {isTimed ? 'Correct the Timing' : 'Time the Lyrics'}
                  </a>
                  <span className="min-w-0 flex-1 basis-48 text-sm text-muted">
                    {isTimed
                      ? 'The lyrics of this recording are timed.'
                      : 'Optional. Tap along once, and the words follow the music on the gift page.'}
                  </span>
                </p>
              )}
            </li>
          ),
        )}
      </ul>
    </Part>
  )
}
