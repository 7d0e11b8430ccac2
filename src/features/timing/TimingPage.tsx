import { ArrowLeft } from 'lucide-react'
import { type ReactElement, useState } from 'react'
import { errorMessage, HttpError } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { SongTiming } from '../../../cms/domain/making/song-timing.ts'
import { LoadFailed } from '../../ui/LoadFailed.tsx'
import { Loading } from '../../ui/Loading.tsx'
import { Timer } from './Timer.tsx'

interface Props {
  songId: string
  /** The page that lists orders, and opens one with `?order=`. */
  ordersPath: string
}

export function TimingPage({ songId, ordersPath }: Props): ReactElement {
  const { data, error, failed, reload } = useQuery<SongTiming>(
    `/api/songs/${encodeURIComponent(songId)}/timing`,
  )
  // What a save responded with stands until the song is read again.
  const [saved, setSaved] = useState<{ song: SongTiming; over: SongTiming }>()
  const song = saved && saved.over === data ? saved.song : data
  const isClosed = error instanceof HttpError && [404, 409].includes(error.status)
  return (
    <div className="grid grid-cols-1 gap-6">
      <header>
        <a
          href={song ? `${ordersPath}?order=${song.orderId}` : ordersPath}
          className="link inline-flex min-h-11 items-center gap-2"
        >
          <ArrowLeft size={16} /> {song ? 'Back to the order' : 'All orders'}
        </a>
        <h1 className="title-lg">Time the lyrics</h1>
        {song && (
          <p className="mt-2 text-muted">
            Tap along once, and the words of “<bdi>{song.title}</bdi>” follow the music on the gift
            page.
          </p>
        )}
      </header>
      {isClosed ? (
        <p role="alert" className="notice notice-warning">
          {errorMessage(error)}
        </p>
      ) : song && data ? (
        <Timer song={song} onChanged={(changed) => setSaved({ song: changed, over: data })} />
      ) : failed ? (
        <LoadFailed message={errorMessage(error, 'Failed to load the song')} onRetry={reload} />
      ) : (
        <Loading label="Loading..." className="h-72" />
      )}
    </div>
  )
}
