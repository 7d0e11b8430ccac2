import { useCallback, useEffect, useState } from 'react'
import { http } from './http.ts'

interface Answer<Data> {
  /** The last one that arrived: it stays while the next is on its way. */
  data: Data | undefined
  failed: boolean
  reload: () => void
}

/** Reads `url`, again whenever it changes. An overtaken request is dropped. */
export function useAnswer<Data>(url: string): Answer<Data> {
  const [state, setState] = useState<{ data?: Data; failed: boolean }>({ failed: false })
  const [round, setRound] = useState(0)

  useEffect(() => {
    const overtaken = new AbortController()
    http.get<Data>(url, { signal: overtaken.signal }).then(
      (data) => setState({ data, failed: false }),
      () => overtaken.signal.aborted || setState((last) => ({ ...last, failed: true })),
    )
    return () => overtaken.abort()
  }, [url, round])

  const reload = useCallback(() => setRound((last) => last + 1), [])
  return { data: state.data, failed: state.failed, reload }
}
