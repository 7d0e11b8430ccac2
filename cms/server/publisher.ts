import { hash } from 'node:crypto'
import { join } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import type { Payload } from 'payload'
import { PlainError } from '../adapters/plain-error.ts'
import { settings } from '../adapters/settings.ts'
import { readContentVersion, recordPublication } from '../features/publishing/content-version.ts'
import { takeSnapshot } from '../features/publishing/take-snapshot.ts'
import { packRelease } from './release/pack-release.ts'
import { openReleaseStore } from './release/release-store.ts'
import type { Release } from './release/release.ts'
import { sendPlain, serveRelease, type Serve } from './release/serve-release.ts'
import { removeAbandonedBuilds } from './site-build/build-site.ts'
import { headStart } from './site-build/head-start.ts'
import { keepPublished } from './site-build/keep-published.ts'
import { hashSiteSource, watchSiteSource } from './site-build/site-source.ts'

export interface Publisher {
  serve: Serve
  isReady(): boolean
  /** Staff are in the CMS: gets the next build ready, so that their edit goes live sooner. */
  expectEdits(): void
  stop(): Promise<void>
}

interface Draft {
  version: number
  fingerprint: string
  /** The snapshot without its version. At ten thousand reviews, making this holds up visitors. */
  json: string
}

const serveNothingYet: Serve = (_req, res) =>
  sendPlain(res, 503, 'The site is being prepared. Please try again in a moment.')

/** For staff. Any other error's message may hold SQL or paths, and goes to the log alone. */
function reasonFor(failure: Error): string {
  if (failure instanceof PlainError) return failure.message
  if ('code' in failure && failure.code === 'ENOSPC') return 'the server’s disk is full'
  return 'the server met a problem, which its log describes'
}

/**
 * Serves the public site and keeps it in step with the CMS. It fails to start only when there is
 * nothing at all to serve; while watching the source it waits for the fix instead.
 */
export async function startPublisher(
  payload: Payload,
  { watchSource }: { watchSource: boolean },
): Promise<Publisher> {
  const stopping = new AbortController()
  const store = openReleaseStore(join(settings().dataDir, 'release'))
  let release = await store.load()
  let serve = release ? await serveRelease(release) : serveNothingYet
  await removeAbandonedBuilds()
  const sourceAtStart = await hashSiteSource()

  const builds = headStart(stopping.signal)
  let started = false
  let building = false
  let lastVersion: number | undefined

  function expectEdits(): void {
    // A build that began before the source changed would publish the old source.
    if (!watchSource && !building) builds.prepare()
  }

  async function draft(version: number): Promise<Draft> {
    const json = JSON.stringify(await takeSnapshot(payload))
    const source = watchSource ? await hashSiteSource() : sourceAtStart
    await setImmediate()
    const fingerprint = hash('sha256', `${source} ${new Date().getFullYear()} ${json}`)
    return { version, fingerprint, json }
  }

  async function build(first: Draft): Promise<Release> {
    const site = builds.take()
    building = true
    try {
      // Edits made while the code was being bundled still get into this build.
      await site.ready()
      const latest = watchSource ? first.version : await readContentVersion(payload)
      const { version, fingerprint, json } = latest === first.version ? first : await draft(latest)
      return await site.finish(`{"version":${version},${json.slice(1)}`, (dir) =>
        packRelease(dir, fingerprint, release),
      )
    } finally {
      building = false
      await site.discard()
    }
  }

  async function publish(version: number): Promise<void> {
    // After an edit, the code is bundled while the content is read.
    const beginsHere = started && version !== lastVersion && !builds.isWaiting()
    if (beginsHere) expectEdits()
    lastVersion = version
    const wanted = await draft(version)
    if (wanted.fingerprint === release?.fingerprint) return beginsHere ? builds.drop() : undefined

    const startedAt = Date.now()
    const next = await build(wanted)
    serve = await serveRelease(next)
    release = next
    if (started) expectEdits()
    payload.logger.info({ version, ms: Date.now() - startedAt }, 'Published the site')
    await store.save(next).catch((err: unknown) => {
      payload.logger.warn({ err }, 'The site is live but was not stored: a restart will rebuild it')
    })
  }

  const loop = keepPublished(
    {
      readVersion: () => readContentVersion(payload),
      publish,
      report: (version, failure) => {
        if (failure) payload.logger.error({ err: failure, version }, 'Publishing failed')
        return recordPublication(payload, version, failure && reasonFor(failure))
      },
    },
    stopping.signal,
  )
  if (watchSource) watchSiteSource(loop.refresh, stopping.signal)

  async function stop(): Promise<void> {
    stopping.abort()
    await Promise.all([loop.ended, builds.drop()])
  }

  const failure = await loop.firstAttempt
  if (failure && !release && !watchSource) {
    await stop()
    throw new Error(`The site could not be published, because ${failure.message}`, {
      cause: failure,
    })
  }
  started = true
  return {
    serve: (req, res) => serve(req, res),
    isReady: () => release !== null,
    expectEdits,
    stop,
  }
}
