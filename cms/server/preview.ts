import { type Context, Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import PQueue from 'p-queue'
import { createLocalReq, type Payload } from 'payload'
import * as z from 'zod/mini'
import { editors } from '../access/rules.ts'
import { PREVIEW_PATH } from '../domain/site/preview.ts'
import {
  addressOnSite,
  type EditedForm,
  type Preview,
  withoutPlace,
} from '../features/platform/publishing/preview.ts'
import { takeSnapshot } from '../features/platform/publishing/take-snapshot.ts'
import { parseInput, parseJson } from '../http/endpoint.ts'
import { Refusal } from '../http/refusal.ts'
import { FRAMED_BY_SHOP } from '../http/security-headers.ts'
import { admitsStaff, toLoginAndBack } from './admit-staff.ts'
import { jsonInChunks } from './site-build/json-in-chunks.ts'
import { renderPage } from './site-build/render-site.ts'
import type { SiteBundle } from './site-build/site-bundle.ts'

/** The API's limit, and room for the way in which a form encodes it. */
const MAX_FORM_BYTES = 3 * 1_048_576

const HEADERS = { ...FRAMED_BY_SHOP, 'cache-control': 'no-store', 'x-robots-tag': 'noindex' }

const formSchema = z.object({ slug: z.string(), data: z.record(z.string(), z.unknown()) })

/** The saved document's address, since a form's own may be half typed. */
async function addressOf(payload: Payload, { slug, data }: EditedForm): Promise<string | null> {
  const req = await createLocalReq({}, payload)
  const collection = payload.config.collections.find((each) => each.slug === slug)?.slug
  if (!collection) return addressOnSite(req, slug, {})
  const id = parseInput(z.guid('Save it once, and the preview appears.'), data.id)
  const doc = await payload.findByID({ collection, id, draft: true, depth: 0, disableErrors: true })
  return doc && addressOnSite(req, slug, doc)
}

/** `/preview`: one page with its drafts, rendered for the member of staff who asks, and not kept. */
export function previewRoutes(payload: Payload, bundle: () => Promise<SiteBundle>): Hono {
  const routes = new Hono().basePath(PREVIEW_PATH)
  // Each is a process, and visitors come first.
  const oneAtATime = new PQueue({ concurrency: 1 })

  async function respond(c: Context, preview: Preview, place?: string): Promise<Response> {
    const { signal } = c.req.raw
    const page = await oneAtATime.add(async () => {
      signal.throwIfAborted()
      const snapshot = { ...(await takeSnapshot(payload, preview)), preview: { place } }
      return renderPage(await bundle(), await jsonInChunks(snapshot), preview.path, signal)
    })
    if (!page) throw new Refusal(404, 'No page or draft has this address.')
    return c.html(page, 200, HEADERS)
  }

  routes.use(async (c, next) => {
    if (await admitsStaff(payload, c.req.method, c.req.raw.headers, editors)) return next()
    if (c.req.method === 'POST') throw new Refusal(403, 'Log in again to see the preview.')
    return c.body(null, 303, toLoginAndBack(new URL(c.req.url).pathname))
  })

  routes.get('*', (c) =>
    respond(c, { path: c.req.path.slice(PREVIEW_PATH.length).replace(/\/$/, '') || '/' }),
  )

  const onError = (c: Context): Response => c.text('This is too long to preview.', 413, HEADERS)
  routes.post('/', bodyLimit({ maxSize: MAX_FORM_BYTES, onError }), async (c) => {
    const edited = parseInput(formSchema, parseJson(String((await c.req.parseBody()).form ?? '')))
    const address = await addressOf(payload, edited)
    if (!address) throw new Refusal(404, 'This has no page of its own to preview.')
    return respond(c, { path: withoutPlace(address), edited }, address.split('#')[1])
  })

  routes.onError((err, c) => {
    if (err instanceof Refusal) return c.text(err.message, err.status as 400, HEADERS)
    if (!c.req.raw.signal.aborted) payload.logger.warn({ err }, 'A preview failed')
    return c.text('The preview could not be made. Is a required field still empty?', 500, HEADERS)
  })
  return routes
}
