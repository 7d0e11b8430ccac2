import { useEffect, useState, type ReactElement } from 'react'

interface LaterPart<Module> {
  module?: Module
  /** What stands in its place until then. */
  placeholder: ReactElement
}

/** Fetches a part of the builder once it is wanted, which keeps the first step quick. */
export function useLaterPart<Module>(
  load: () => Promise<Module>,
  wanted: boolean,
): LaterPart<Module> {
  const [{ module, failed }, setState] = useState<{ module?: Module; failed?: boolean }>({})
  useEffect(() => {
    if (!wanted) return
    load().then(
      (loaded) => setState({ module: loaded }),
      () => setState({ failed: true }),
    )
  }, [load, wanted])

  // A browser remembers that a script failed, so only a reload tries again.
  const placeholder = failed ? (
    <p role="alert" className="notice notice-danger">
      This part did not load. Please check your connection and reload the page.
    </p>
  ) : (
    <div className="skeleton h-64" />
  )
  return { module, placeholder }
}
