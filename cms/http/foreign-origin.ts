import type { Payload } from 'payload'
import { shopOrigins } from '../adapters/shop-origins.ts'
import { Refusal } from './refusal.ts'
import { recordSecurityEvent } from './security-events.ts'

/** Another site's page may change nothing. It may read, but its cookie is ignored. */
export function refuseForeignOrigin(payload: Payload, method: string, headers: Headers): void {
  const origin = headers.get('origin')
  if (!origin || method === 'GET' || method === 'HEAD') return
  const origins = shopOrigins()
  if (origins.includes(origin)) return
  recordSecurityEvent({ payload, headers, user: null }, 'access_refused')
  throw new Refusal(403, `This shop takes requests only from ${origins[0]}.`)
}
