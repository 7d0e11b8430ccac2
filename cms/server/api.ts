import { type Context, Hono, type MiddlewareHandler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { handleEndpoints, type Payload } from 'payload'
import { connectionPool } from '../adapters/database.ts'
import { takeBeacon } from '../features/site/counting/take-beacon.ts'
import { mapError } from '../http/error-map.ts'
import { refuseForeignOrigin } from '../http/foreign-origin.ts'
import { refuseOddOverride } from '../http/query-limits.ts'
import { Refusal } from '../http/refusal.ts'
import { API_CONTENT_POLICY } from '../http/security-headers.ts'

const MAX_BODY_BYTES = 1_048_576
const MAX_BEACON_BYTES = 4096
const DEFAULT_HEADERS = {
  'cache-control': 'no-store',
  'content-security-policy': API_CONTENT_POLICY,
}

function refuse(error: unknown): Response {
  const { status, response } = mapError(error)
  return Response.json(response, { status })
}

/** Hono's Node adapter gives a stand-in, which neither Payload nor the body limit can work with. */
function realRequest({ url, method, headers, body, signal }: Request): Request {
  const init = { method: method === 'HEAD' ? 'GET' : method, headers, body, signal, duplex: 'half' }
  return new Request(url, init)
}

const limitUnstated = bodyLimit({
  maxSize: MAX_BEACON_BYTES,
  onError: () => refuse(new Refusal(413, 'A count must be smaller than 4KB.')),
})

/** A browser states its length, which spares making a real request. */
const limitBeacon: MiddlewareHandler = (c, next) => {
  if (Number(c.req.header('content-length')) <= MAX_BEACON_BYTES) return next()
  c.req.raw = realRequest(c.req.raw)
  return limitUnstated(c, next)
}

/** `/api`: the checks that every request shares, then Payload's REST API with our endpoints. */
export function apiRoutes(payload: Payload, isReady: () => boolean): Hono {
  const api = new Hono().basePath('/api')
  const limitBody = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: () => refuse(new Refusal(413, 'The request must be smaller than 1MB.')),
  })
  // These stream their file to disk, and apply the limit that fits it.
  const uploadSlugs = payload.config.collections.filter((c) => c.upload).map(({ slug }) => slug)
  const uploadPath = new RegExp(`^/api/(${uploadSlugs.join('|')})(/[\\da-f-]{36})?$`)
  const uploadRoutes = payload.config.endpoints.filter(({ custom }) => custom?.takesFile)
  const isUpload = ({ req }: Context): boolean =>
    (uploadPath.test(req.path) || uploadRoutes.some(({ path }) => req.path === `/api${path}`)) &&
    Boolean(req.header('content-type')?.startsWith('multipart/form-data'))

  api.use(async (c, next) => {
    await next()
    for (const [name, value] of Object.entries(DEFAULT_HEADERS)) {
      if (!c.res.headers.has(name)) c.res.headers.set(name, value)
    }
  })

  api.get('/health', async (c) => {
    const databaseUp = await connectionPool(payload)
      .query('select 1')
      .then(
        () => true,
        () => false,
      )
    const ok = databaseUp && isReady()
    return c.json({ ok, database: databaseUp, release: isReady() }, ok ? 200 : 503)
  })

  // Ahead of Payload, so that it costs no login check and works while the database is down.
  api.post('/count', limitBeacon, async (c) => {
    await takeBeacon(c.req.raw.headers, await c.req.json().catch(() => null))
    return c.body(null, 204)
  })

  api.use(async (c, next) => {
    // Webmail may post this from its own page. It goes by its token, and never by a cookie.
    const isOneClick = c.req.method === 'POST' && /^\/api\/unsubscribe\/[\w-]+$/.test(c.req.path)
    if (!isOneClick) refuseForeignOrigin(payload, c.req.method, c.req.raw.headers)
    refuseOddOverride(c.req.raw.headers)
    if (c.req.url.includes('%00')) throw new Refusal(400, 'The address is not valid.')
    c.req.raw = realRequest(c.req.raw)
    return isUpload(c) ? next() : limitBody(c, next)
  })

  api.all('*', async (c) => {
    const response = await handleEndpoints({ config: payload.config, request: c.req.raw })
    if (response.status !== 404 && response.status !== 501) return response
    if (response.headers.get('content-type')?.startsWith('text/html')) return response
    // Payload formats an unknown route differently from its other refusals.
    const body = (await response.json().catch(() => ({}))) as object
    return 'errors' in body
      ? Response.json(body, { status: 404, headers: response.headers })
      : refuse(new Refusal(404, 'Not found'))
  })

  api.onError((err) => {
    if (!(err instanceof Refusal)) payload.logger.error({ err }, 'A request failed')
    return refuse(err)
  })
  return api
}
