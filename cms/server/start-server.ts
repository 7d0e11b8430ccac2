import { getRequestListener } from '@hono/node-server'
import { Hono } from 'hono'
import { once } from 'node:events'
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http'
import { createLocalReq, type Payload } from 'payload'
import { queueJob, startWorkers } from '../adapters/job-queue.ts'
import { explainListenFailure } from '../adapters/ports.ts'
import { settings } from '../adapters/settings.ts'
import { loopbackTwin } from '../adapters/shop-origins.ts'
import { followCurrency } from '../features/platform/shop-settings/follow-currency.ts'
import { keepSavingCounts } from '../features/site/counting/unsaved-counts.ts'
import { stampClientAddress } from '../http/client-address.ts'
import { mapError } from '../http/error-map.ts'
import { Refusal } from '../http/refusal.ts'
import { SECURITY_HEADERS } from '../http/security-headers.ts'
import { features } from '../shop-features.ts'
import { startAdmin } from './admin.ts'
import { apiRoutes } from './api.ts'
import { logRequest } from './log-request.ts'
import { previewRoutes } from './preview.ts'
import { startPublisher } from './publisher.ts'

interface Options {
  dev?: boolean
  /** Routes under `/demo`. */
  extraRoutes?: Hono
}

const STOP_GRACE_MS = 20_000

/**
 * A refusal leaves the body unread, and the web stream around it keeps the socket paused. Hono would
 * give up on that socket and close it, just as the client sends its next request on it.
 */
function dropUnreadBody(request: IncomingMessage): void {
  if (!request.readableEnded) request.removeAllListeners('data').resume()
}

/** The web process: one port for the static site, the API and the CMS, plus the jobs. */
export async function startServer(
  payload: Payload,
  { dev = false, extraRoutes }: Options = {},
): Promise<{ stop(): Promise<void> }> {
  const { port, host, shopUrl, trustedProxies } = settings()
  // A 200 MB song on a slow line takes longer than Node's five minutes.
  const server = createServer({ requestTimeout: 30 * 60_000, keepAliveTimeout: 65_000 })
  const [publisher, admin] = await Promise.all([
    startPublisher(payload, { watchSource: dev }),
    startAdmin(payload, server, dev),
    startWorkers(
      payload,
      features.flatMap((feature) => feature.jobs ?? []),
    ),
  ])

  const app = new Hono().route(
    '/',
    apiRoutes(payload, () => publisher.isReady()),
  )
  app.route(
    '/',
    previewRoutes(payload, () => publisher.bundle()),
  )
  if (extraRoutes) app.route('/', extraRoutes)
  // Next shares this process, and needs the real Request and Response.
  const serveApp = getRequestListener(app.fetch, { overrideGlobalObjects: false })
  const appPath = extraRoutes ? /^\/(api|preview|demo)([/?]|$)/ : /^\/(api|preview)([/?]|$)/
  const adminPath = /^\/(cms([/?]|$)|_next\/|__nextjs)/
  const twinHost = loopbackTwin()?.host

  function route(request: IncomingMessage, response: ServerResponse): void {
    const { url = '/', headers } = request
    // Logins and drafts are kept per site, and Stripe and mails lead back to `shopUrl`.
    if (headers.host === twinHost && headers['sec-fetch-dest'] === 'document' && url[0] === '/') {
      response.writeHead(307, { location: shopUrl + url }).end()
      return
    }
    const serve = appPath.test(url) ? serveApp : adminPath.test(url) ? admin.serve : null
    if (!serve) return publisher.serve(request, response)

    response.once('finish', () => dropUnreadBody(request))
    stampClientAddress(request, trustedProxies)
    for (const [name, value] of Object.entries(SECURITY_HEADERS)) response.setHeader(name, value)
    logRequest(request, response, () =>
      serve(request, response).catch((err: unknown) => {
        if (!(err instanceof Refusal)) payload.logger.error({ err }, 'A request failed')
        const { status, response: body } = mapError(err)
        if (!response.headersSent)
          response.writeHead(status, { 'content-type': 'application/json' })
        response.end(JSON.stringify(body))
      }),
    )
  }

  server.on('request', route).listen(port, host)
  // The port was free when the start began, which may be minutes ago.
  await once(server, 'listening').catch((error: unknown) => explainListenFailure(error, port, host))
  // The shop may have been given other storage, or another database, since it last ran.
  await queueJob(await createLocalReq({}, payload), 'check-files', {})
  const currency = followCurrency(payload)
  const counts = keepSavingCounts(payload)

  return {
    async stop() {
      currency.stop()
      const cutOff = setTimeout(() => server.closeAllConnections(), dev ? 0 : STOP_GRACE_MS)
      const dropIdle = setInterval(() => server.closeIdleConnections(), 100)
      const closed = new Promise((resolve) => server.close(resolve))
      await Promise.all([dev ? undefined : closed, publisher.stop()])
      clearTimeout(cutOff)
      clearInterval(dropIdle)
      await Promise.all([counts.stop(), admin.stop()])
    },
  }
}
