import type { ReactElement } from 'react'
import { errorMessage } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { Track } from '../../../cms/domain/site/snapshot.ts'
import { Player } from '../../ui/player/Player.tsx'

export function SavedRecording({ id }: { id: string }): ReactElement {
  const { data, failed, error } = useQuery<Track>(
    `/api/name-recordings/${encodeURIComponent(id)}/track`,
  )
  if (failed) return <p className="notice notice-warning">{errorMessage(error)}</p>
  return data ? <Player title="the name" track={data} /> : <div className="skeleton h-12" />
}
