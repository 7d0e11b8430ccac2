import { createHash } from 'node:crypto'
import { join } from 'node:path'
import type { Payload } from 'payload'
import { PlainError } from '../adapters/plain-error.ts'
import { settings } from '../adapters/settings.ts'
import { readLinkPreview } from '../features/giving/gifts/link-preview.ts'
import {
  readContentVersion,
  recordPublication,
} from '../features/platform/publishing/content-version.ts'
import { takeSnapshot } from '../features/platform/publishing/take-snapshot.ts'
import { learnCurrency } from '../features/platform/shop-settings/follow-currency.ts'
import { followSite, liveSiteOf } from '../features/site/counting/live-site.ts'
import { removeAbandonedBuilds } from './site-build/build-folders.ts'
import { jsonInChunks } from './site-build/json-in-chunks.ts'
import { keepPublished } from './site-build/keep-published.ts'
import { renderSite } from './site-build/render-site.ts'
import { type SiteBundle, siteBundle } from './site-build/site-bundle.ts'
import { hashSiteSource, watchSiteSource } from './site-build/site-source.ts'
import { packSiteVersion } from './site-version/pack-site-version.ts'
import { sendPlain, type Serve, serveSiteVersion } from './site-version/serve-site-version.ts'
import type { SiteFile } from './site-version/site-files.ts'
import { openSiteVersionStore } from './site-version/site-version-store.ts'
import type { PreviewReader } from './site-version/with-link-preview.ts'

export interface Publisher {
  serve: Serve
  isReady(): boolean
  /** The site's code, for rendering a page outside a site version. */
  bundle(): Promise<SiteBundle>
  stop(): Promise<void>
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
  const store = openSiteVersionStore(join(settings().dataDir, 'release'))
  const readPreview: PreviewReader = (token) => readLinkPreview(payload, token)
  let siteVersion = await store.load()
  let serve = siteVersion ? await serveSiteVersion(siteVersion, readPreview) : serveNothingYet
  await removeAbandonedBuilds()
  const sourceAtStart = await hashSiteSource()

  const currentBundle = async (): Promise<SiteBundle> =>
    siteBundle(watchSource ? await hashSiteSource() : sourceAtStart, stopping.signal)

  async function publish(version: number): Promise<void> {
    const startedAt = Date.now()

    // The bundle comes first even when nothing has changed, so that no edit has to wait for it.
    const bundle = await currentBundle()
    await learnCurrency(payload)
    const snapshot = await takeSnapshot(payload)
    const site = liveSiteOf(snapshot)
    const json = await jsonInChunks(snapshot)
    const hash = createHash('sha256').update(`${bundle.source} ${new Date().getFullYear()} `)
    for (const piece of json) hash.update(piece)
    const fingerprint = hash.digest('hex')
    if (fingerprint === siteVersion?.fingerprint) return followSite(site)

    await renderSite(bundle, json, goLive, stopping.signal)

    async function goLive(files: SiteFile[]): Promise<void> {
      const next = await packSiteVersion(files, fingerprint, siteVersion)
      serve = await serveSiteVersion(next, readPreview)
      siteVersion = next
      followSite(site)
      payload.logger.info({ version, ms: Date.now() - startedAt }, 'Published the site')
      await store.save(next).catch((err: unknown) => {
        payload.logger.warn(
          { err },
          'The site is live but was not stored: a restart will rebuild it',
        )
      })
    }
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
    await loop.ended
  }

  const failure = await loop.firstAttempt
  if (failure && !siteVersion && !watchSource) {
    await stop()
    throw new Error(`The site could not be published, because ${failure.message}`, {
      cause: failure,
    })
  }
  return {
    serve: (req, res) => serve(req, res),
    bundle: currentBundle,
    isReady: () => siteVersion !== null,
    stop,
  }
}
