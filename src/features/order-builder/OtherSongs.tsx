import { useStore } from '@nanostores/react'
import type { ReactElement } from 'react'
import { $draft } from '../../client/draft-store.ts'
import { $unfinished, draftPath, NEW_SONG_PATH } from '../../client/unfinished-songs.ts'
import { $resumed } from './choose-draft.ts'

/** Says which song is open when it could be taken for a new one, and typed over. */
export function OpenSongNote(): ReactElement | null {
  const resumed = useStore($resumed, { ssr: 'initial' })
  const draft = useStore($draft, { ssr: 'initial' })
  const songs = useStore($unfinished, { ssr: 'initial' })
  const song = songs.find(({ id }) => id === draft?.id)
  if (draft?.orderedAs) {
    return (
      <p className="notice notice-warning mb-7" role="status">
        {`You paid for order ${draft.orderedAs} before these changes, so they are not in it. Completing this draft buys a second song. To change the first, correct its brief on `}
        <a href="/dashboard" className="link">
          your dashboard
        </a>
        .
      </p>
    )
  }
  if (!song || (!song.unpaidOrder && song.id !== resumed)) return null
  return (
    <p className="notice mb-7" role="status">
      {song.unpaidOrder
        ? `This is your unpaid order ${song.unpaidOrder.number}, and any change that you make goes into it. `
        : `You are continuing the draft that you began as “${song.title}”. `}
      <a href={NEW_SONG_PATH} className="link">
        Start another song instead
      </a>
    </p>
  )
}

export function OtherSongs(): ReactElement | null {
  const draft = useStore($draft, { ssr: 'initial' })
  const others = useStore($unfinished, { ssr: 'initial' }).filter(({ id }) => id !== draft?.id)
  if (others.length === 0) return null
  return (
    <nav aria-labelledby="other-songs" className="mt-4 border-t pt-4">
      <h2 id="other-songs" className="eyebrow">
        Your other unfinished songs
      </h2>
      <ul>
        {others.map(({ id, title, unpaidOrder }) => (
          <li key={id} className="flex min-w-0 items-center gap-3">
            <a href={draftPath(id)} className="link truncate py-2.5">
              <bdi>{title}</bdi>
            </a>
            {unpaidOrder && <span className="shrink-0 text-sm text-muted">Not paid yet</span>}
          </li>
        ))}
      </ul>
    </nav>
  )
}
