import { useEffect, useState, type ReactNode } from 'react'

interface Props<Data> {
  url: string
  children: (data: Data) => ReactNode
}

/** Reads `url`, and again whenever its tab is returned to: staff leave this page open all day. */
export function Fetched<Data>({ url, children }: Props<Data>): ReactNode {
  const [answer, setAnswer] = useState<{ url?: string; data?: Data; failed?: true }>({})

  useEffect(() => {
    function load(): void {
      fetch(url)
        .then(async (response) =>
          setAnswer(
            response.ok ? { url, data: (await response.json()) as Data } : { url, failed: true },
          ),
        )
        .catch(() => setAnswer({ url, failed: true }))
    }
    const refresh = (): void => void (document.hidden || load())
    load()
    document.addEventListener('visibilitychange', refresh)
    return () => document.removeEventListener('visibilitychange', refresh)
  }, [url])

  if (answer.url !== url) return <p className="morning-loading">Loading…</p>
  if (answer.data) return children(answer.data)
  return (
    <p role="alert" className="morning-notice">
      This could not be loaded.{' '}
      <button type="button" onClick={() => location.reload()}>
        Try again
      </button>
    </p>
  )
}
