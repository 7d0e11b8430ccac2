import { useCallback, useEffect, useState } from 'react'
import { http, HttpError } from './http.ts'
import { useRefresh } from './use-refresh.ts'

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

/** Whether the shop said no, rather than being out of reach. */
function isRefusal(error: unknown): boolean {
  return error instanceof HttpError && error.status >= 400 && error.status < 429
}

/**
 * Reads `url`, again whenever it changes and whenever the tab is returned to. An overtaken request
 * is dropped. Null reads nothing.
 */
export function useQuery<Data>(url: string | null): Query<Data> {
  const [state, setState] = useState<{ url?: string; data?: Data; error?: unknown }>({})
  const [round, setRound] = useState({ unasked: false })

  useEffect(() => {
    if (!url) return
    const overtaken = new AbortController()
    http.get<Data>(url, { signal: overtaken.signal }).then(
      (data) => setState({ url, data }),
      (error: unknown) => {
        if (overtaken.signal.aborted) return
        // A laptop that wakes up is offline for a moment, which must not take its page away.
        const mayPass = round.unasked && !isRefusal(error)
        setState((last) => (mayPass && last.url === url ? last : { ...last, error }))
      },
    )
    return () => overtaken.abort()
  }, [url, round])

  const reload = useCallback(() => setRound({ unasked: false }), [])
  useRefresh(useCallback(() => setRound({ unasked: true }), []))
  const { data, error } = state
  return { data, current: state.url === url, failed: Boolean(error), error, reload }
}
