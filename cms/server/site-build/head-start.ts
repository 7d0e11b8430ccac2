import { beginBuild, type SiteBuild } from './build-site.ts'

/** A waiting build holds a few hundred megabytes, so it is kept only while staff are at work. */
const KEPT_FOR_MS = 15 * 60_000

export interface HeadStart {
  /** Has a build begin now, so that the next edit waits only for its pages. */
  prepare(): void
  isWaiting(): boolean
  /** The build that is waiting, or a new one. */
  take(): SiteBuild
  drop(): Promise<void>
}

export function headStart(signal: AbortSignal): HeadStart {
  let waiting: SiteBuild | undefined
  let expiry: NodeJS.Timeout | undefined

  async function drop(): Promise<void> {
    clearTimeout(expiry)
    const dropped = waiting
    waiting = undefined
    await dropped?.discard()
  }

  return {
    drop,
    isWaiting: () => waiting !== undefined,
    prepare() {
      if (signal.aborted) return
      waiting ??= beginBuild(signal)
      clearTimeout(expiry)
      expiry = setTimeout(() => void drop(), KEPT_FOR_MS).unref()
    },
    take() {
      if (!waiting?.isRunning()) void drop()
      const build = waiting ?? beginBuild(signal)
      waiting = undefined
      return build
    },
  }
}
