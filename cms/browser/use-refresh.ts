import { useEffect } from 'react'

/** Reloads when the tab is returned to and, if `everyMs` is given, that often while it shows. */
export function useRefresh(reload: () => void, everyMs?: number): void {
  useEffect(() => {
    const refresh = (): void => void (document.hidden || reload())
    const timer = everyMs ? setInterval(refresh, everyMs) : undefined
    document.addEventListener('visibilitychange', refresh)
    return () => {
      clearInterval(timer)
      document.removeEventListener('visibilitychange', refresh)
    }
  }, [reload, everyMs])
}
