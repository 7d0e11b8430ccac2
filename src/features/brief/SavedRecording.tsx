import type { ReactElement } from 'react'
import type { Track } from '../../../cms/domain/snapshot.ts'
import { errorMessage } from '../../client/http.ts'
import { useAnswer } from '../../client/use-answer.ts'
import { Player } from '../../ui/player/Player.tsx'

export function SavedRecording({ id }: { id: string }): ReactElement {
  const { data, failed, error } = useAnswer<Track>(
    `/api/name-recordings/${encodeURIComponent(id)}/track`,
  )
  if (failed) return <p className="notice notice-warning">{errorMessage(error)}</p>
  return data ? <Player title="the name" track={data} /> : <div className="skeleton h-12" />
}
