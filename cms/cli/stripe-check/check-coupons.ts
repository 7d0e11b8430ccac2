import { randomUUID } from 'node:crypto'
import { closeSession, createSession, readSession } from '../../adapters/stripe-sessions.ts'
import { check, type TrialRequest } from './trial.ts'

export const DISCOUNT = { code: 'CHECK', amount: 100 }

/** A discount from the CMS reaches Stripe as a coupon that only its own checkout uses. */
export async function checkCoupons(request: TrialRequest): Promise<void> {
  const checkoutId = randomUUID()
  const discounted = { ...request, discount: DISCOUNT, shipTo: [] }
  const { id, discount, total } = await createSession(checkoutId, discounted)
  check('a coupon takes off our amount', [discount, total], [100, 400])
  check(
    'a repeated request makes no second one',
    (await createSession(checkoutId, discounted)).id,
    id,
  )
  const parts = (await readSession(id)).lines.map((line) => line.discount)
  check('it is spread over the lines by their prices', parts, [60, 40])
  await closeSession(id)

  const free = { ...discounted, discount: { ...DISCOUNT, amount: 500 } }
  const session = await createSession(randomUUID(), free)
  check('a coupon can take off everything', session.total, 0)
  await closeSession(session.id)
}
