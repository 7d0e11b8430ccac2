import { randomUUID } from 'node:crypto'
import type { IncomingMessage, ServerResponse } from 'node:http'
import { logger, requestIds } from '../adapters/logger.ts'

const UNLOGGED = /^\/(api\/(health|count$)|_next\/static)/
const WORDS = /^(.{0,15}|[a-z-]{0,40})$/

/** Links carry tokens in their path and their query, so only the route's own words are kept. */
function routeOf(url: string): string {
  const [path = ''] = url.split('?')
  return path
    .split('/', 8)
    .map((part) => (WORDS.test(part) ? part : '*'))
    .join('/')
}

/** Gives a request an id, in its response and in all that is logged for it, and logs how it ended. */
export function logRequest(
  { method, url = '/' }: IncomingMessage,
  response: ServerResponse,
  serve: () => Promise<void>,
): void {
  const requestId = randomUUID()
  const startedAt = Date.now()
  response.setHeader('x-request-id', requestId)
  if (!UNLOGGED.test(url)) {
    response.once('close', () => {
      const status = response.writableFinished ? response.statusCode : 'cut off'
      const ms = Date.now() - startedAt
      logger().info({ requestId, method, route: routeOf(url), status, ms }, 'Request')
    })
  }
  void requestIds.run(requestId, serve)
}
