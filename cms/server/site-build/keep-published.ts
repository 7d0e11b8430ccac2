import { setTimeout as sleep } from 'node:timers/promises'

const LOOK_EVERY_MS = 200
/** Counted figures, full queues and the year change with no edit to announce them. */
const RECHECK_AFTER_MS = 5 * 60_000
const FIRST_RETRY_MS = 5000

export interface PublishingWork {
  readVersion(): Promise<number>
  /** Brings the site up to this version at least, or throws. */
  publish(version: number): Promise<void>
  /** `failure` is null once the version is live. */
  report(version: number, failure: Error | null): Promise<void>
}

export interface PublishingLoop {
  /** Settles after the first attempt, with its failure if it had one. */
  firstAttempt: Promise<Error | null>
  /** Publishes again although the version is the same. */
  refresh(): void
  /** Settles once the signal has ended the loop. */
  ended: Promise<void>
}

/**
 * Publishes one version at a time, always the newest: edits made during a build are picked up
 * together by the next. A failure is tried again at growing intervals, and at once after an edit.
 */
export function keepPublished(work: PublishingWork, signal: AbortSignal): PublishingLoop {
  const first = Promise.withResolvers<Error | null>()
  let attempted: number | null = null
  let dueAt = 0
  let failures = 0

  async function attempt(version: number): Promise<void> {
    attempted = version
    dueAt = Date.now() + RECHECK_AFTER_MS
    let failure: Error | null = null
    try {
      await work.publish(version)
      failures = 0
    } catch (error) {
      failure = error instanceof Error ? error : new Error(String(error))
      dueAt = Math.min(dueAt, Date.now() + FIRST_RETRY_MS * 2 ** failures++)
    }
    if (!signal.aborted) await work.report(version, failure)
    first.resolve(failure)
  }

  async function run(): Promise<void> {
    while (!signal.aborted) {
      try {
        const version = await work.readVersion()
        if (version !== attempted || Date.now() >= dueAt) await attempt(version)
      } catch (error) {
        // The database is away. The site stays as it is, and is checked when it comes back.
        dueAt = 0
        first.resolve(new Error('the database did not answer', { cause: error }))
      }
      await sleep(LOOK_EVERY_MS, null, { signal }).catch(() => null)
    }
  }

  return { firstAttempt: first.promise, refresh: () => void (dueAt = 0), ended: run() }
}
