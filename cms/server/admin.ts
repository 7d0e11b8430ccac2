import next from 'next'
import { randomBytes } from 'node:crypto'
import type { IncomingMessage, Server, ServerResponse } from 'node:http'
import path from 'node:path'
import type { Payload } from 'payload'
import { projectRoot } from '../adapters/paths.ts'
import { settings } from '../adapters/settings.ts'
import { admitsStaff, toLoginAndBack } from './admit-staff.ts'

export interface Admin {
  serve(request: IncomingMessage, response: ServerResponse): Promise<void>
  stop(): Promise<void>
}

function contentPolicy(nonce: string, dev: boolean): string {
  return [
    `default-src 'self'`,
    `script-src 'self' 'nonce-${nonce}'${dev ? ` 'unsafe-eval'` : ''}`,
    `style-src 'self' 'unsafe-inline'`,
    `img-src 'self' blob: data:`,
    `media-src 'self' blob:`,
    `frame-ancestors 'none'; base-uri 'none'; object-src 'none'; form-action 'self'`,
  ].join('; ')
}

function headersOf(request: IncomingMessage): Headers {
  return new Headers(
    Object.entries(request.headers).map(([name, value]): [string, string] => [name, String(value)]),
  )
}

/** Payload's admin, served by Next to staff who have passed TOTP and to nobody else. */
export async function startAdmin(payload: Payload, server: Server, dev: boolean): Promise<Admin> {
  process.env.NEXT_TELEMETRY_DISABLED = '1'
  const { host: hostname, port } = settings()
  const dir = path.join(projectRoot, 'cms')
  const app = next({ dev, dir, hostname, port, httpServer: server, quiet: !dev })
  await app.prepare()
  const handle = app.getRequestHandler()

  return {
    stop: () => app.close(),
    async serve(request, response) {
      const url = request.url ?? '/cms'
      const isRead = request.method === 'GET' || request.method === 'HEAD'
      if (isRead && /^\/_next\/static\/[\w\-./~@[\]%]+(\?|$)/.test(url) && !/\.\.|%2e/i.test(url)) {
        return handle(request, response)
      }

      // Custom views and server functions skip Payload's own check, so this one comes first.
      if (!(await admitsStaff(payload, request.method ?? 'GET', headersOf(request)))) {
        const back = /^\/cms\/(login|logout)/.test(url) || !url.startsWith('/cms') ? '/cms' : url
        response.writeHead(303, toLoginAndBack(back)).end()
        return
      }

      // Next takes the nonce for its scripts from the request's policy.
      const policy = contentPolicy(randomBytes(16).toString('base64'), dev)
      request.headers['content-security-policy'] = policy
      response.setHeader('content-security-policy', policy)
      response.setHeader('x-robots-tag', 'noindex')
      return handle(request, response)
    },
  }
}
