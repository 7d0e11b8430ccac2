import { useCallback, useEffect, useState } from 'react'

interface Fetched<Data> {
  /** The last answer for this address. It stays through a failed reload. */
  data?: Data
  failed?: boolean
  reload: () => void
}

/** Reads `url`, and again whenever its tab is returned to: staff leave a page open all day. */
export function useFetched<Data>(url: string): Fetched<Data> {
  const [state, setState] = useState<{ url?: string; data?: Data; failed?: boolean }>({})
  const [round, setRound] = useState(0)
  const reload = useCallback(() => setRound((last) => last + 1), [])

  useEffect(() => {
    const overtaken = new AbortController()
    const { signal } = overtaken
    fetch(url, { signal })
      .then(async (response) => {
        if (!response.ok) throw new Error(response.statusText)
        setState({ url, data: (await response.json()) as Data })
      })
      .catch(() => {
        if (!signal.aborted)
          setState((last) => ({ ...(last.url === url && last), url, failed: true }))
      })
    document.addEventListener('visibilitychange', () => document.hidden || reload(), { signal })
    return () => overtaken.abort()
  }, [url, round, reload])

  return { ...(state.url === url && state), reload }
}
