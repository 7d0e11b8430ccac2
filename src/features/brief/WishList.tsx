import type { ReactElement } from 'react'
import { WISH_LABELS, wishRows } from '../../../cms/domain/brief/wish-rows.ts'
import type { Names } from '../../../cms/domain/catalogue/song-options.ts'
import type { Wishes } from '../../../cms/domain/orders/wishes.ts'
import type { Track } from '../../../cms/domain/site/snapshot.ts'
import { Player } from '../../ui/player/Player.tsx'

interface Props {
  wishes: Wishes | null
  moods: Names
  recording?: Track | null
}

export function WishList({ wishes, moods, recording }: Props): ReactElement {
  return (
    <dl className="mt-4 grid gap-x-6 gap-y-3 empty:hidden sm:grid-cols-2">
      {wishRows(wishes, moods).map(({ label, text }) => {
        const track = label === WISH_LABELS.recordingId && recording
        return (
          <div key={label} className={track ? 'min-w-0 sm:col-span-2' : 'min-w-0'}>
            <dt className="text-sm font-semibold text-muted">{label}</dt>
            <dd dir={track ? undefined : 'auto'} className="whitespace-pre-line wrap-anywhere">
              {track ? <Player title="the name" track={track} /> : text}
            </dd>
          </div>
        )
      })}
    </dl>
  )
}
