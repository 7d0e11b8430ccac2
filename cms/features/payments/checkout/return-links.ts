import { createHmac, timingSafeEqual } from 'node:crypto'
import { settings } from '../../../adapters/settings.ts'

/** Stripe fills in the default, which must therefore stay unescaped. */
export function successUrl(sessionId = '{CHECKOUT_SESSION_ID}'): string {
  return `${settings().shopUrl}/payment-success?session_id=${sessionId}`
}

function returnKey(orderId: string): string {
  return createHmac('sha256', settings().secret)
    .update(`return from checkout ${orderId}`)
    .digest('base64url')
}

/** Its key lets whoever comes back from Stripe's page retry or discard, without a login. */
export function cancelUrl(orderId: string): string {
  return `${settings().shopUrl}/payment-cancelled?order=${orderId}&key=${returnKey(orderId)}`
}

/** It has no key, since the page that it leads to changes nothing. */
export function additionCancelUrl(orderId: string, kind: 'addition' | 'tip'): string {
  return `${settings().shopUrl}/payment-cancelled?order=${orderId}&for=${kind}&since=${Date.now()}`
}

export function isReturnKey(orderId: string, key: string | null | undefined): boolean {
  const [given, expected] = [Buffer.from(key ?? ''), Buffer.from(returnKey(orderId))]
  return given.length === expected.length && timingSafeEqual(given, expected)
}
