import { deepStrictEqual } from 'node:assert'
import { randomUUID } from 'node:crypto'
import { setTimeout as sleep } from 'node:timers/promises'
import { PlainError } from '../../adapters/plain-error.ts'
import {
  createSession,
  type PaymentSession,
  readSession,
  type SessionRequest,
} from '../../adapters/stripe-sessions.ts'

export const ITEM = { lookupKey: 'serenade_check', name: 'Serenade check', price: 300 }

/** What each part of the check starts from. Its lines come to 5.00. */
export type TrialRequest = SessionRequest & { currency: string }

export function check(what: string, actual: unknown, expected: unknown): void {
  deepStrictEqual(
    actual,
    expected,
    new PlainError(`Failed: ${what}. Stripe gave ${JSON.stringify(actual)}.`),
  )
  console.log(`ok  ${what}`)
}

/** Stripe has no way to pay a Checkout Session but its page. */
export async function havePaid(
  request: SessionRequest,
  { checkoutId = randomUUID(), how = '' } = {},
): Promise<PaymentSession> {
  let session = await createSession(checkoutId, request)
  console.log(`\nPay here with 4242 4242 4242 4242${how}, and come back:\n${session.url}\n`)
  while (session.state === 'open' || session.state === 'processing') {
    await sleep(1000)
    session = await readSession(session.id)
  }
  return session
}
