import { useCallback, useEffect, useState } from 'react'
import { http } from './http.ts'

export interface Query<Data> {
  /** The last one that arrived: it stays while the next is on its way. */
  data: Data | undefined
  /** Whether `data` came from this `url`, rather than an earlier one. */
  current: boolean
  failed: boolean
  /** Why it failed. */
  error: unknown
  reload: () => void
}

/** Reads `url`, again whenever it changes. An overtaken request is dropped. Null reads nothing. */
export function useQuery<Data>(url: string | null): Query<Data> {
  const [state, setState] = useState<{ url?: string; data?: Data; error?: unknown }>({})
  const [round, setRound] = useState(0)

  useEffect(() => {
    if (!url) return
    const overtaken = new AbortController()
    http.get<Data>(url, { signal: overtaken.signal }).then(
      (data) => setState({ url, data }),
      (error: unknown) => overtaken.signal.aborted || setState((last) => ({ ...last, error })),
    )
    return () => overtaken.abort()
  }, [url, round])

  const reload = useCallback(() => setRound((last) => last + 1), [])
  const { data, error } = state
  return { data, current: state.url === url, failed: Boolean(error), error, reload }
}
