import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { samples } from '../../../db-schema.ts'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
import { actorFor } from '../../orders/record/order-access.ts'
import { addToHistory } from '../../orders/record/order-history.ts'
import { changeOrder, type LockedOrder } from '../../orders/record/order-store.ts'

export async function sampleOf(
  req: PayloadRequest,
  order: Order,
): Promise<{ id: string; createdAt: string } | null> {
  const [sample] = await database(req)
    .select({ id: samples.id, createdAt: samples.createdAt })
    .from(samples)
    .where(eq(samples.order, order.id))
  return sample ?? null
}

/** Through Payload, which also removes the file and publishes the site without it. */
export async function removeSample(req: PayloadRequest, order: LockedOrder): Promise<void> {
  const sample = await sampleOf(req, order)
  if (sample) await req.payload.delete({ collection: 'samples', id: sample.id, depth: 0, req })
}

/** An admin can withdraw it for the customer, but only the customer can give it. */
export async function setSampleConsent(
  req: PayloadRequest,
  order: LockedOrder,
  consent: boolean,
): Promise<void> {
  if (consent && order.user !== req.user?.id) {
    throw new Refusal(403, 'Only the customer can allow their song to be a sample.')
  }
  if (consent && !isDelivered(order)) throw new Refusal(409, 'This order has no delivered song.')
  if (consent === Boolean(order.sampleConsentAt)) return
  await changeOrder(req, order, { sampleConsentAt: consent ? new Date().toISOString() : null })
  await addToHistory(req, order, {
    type: 'sample-consent',
    summary: `Consent to use as a sample ${consent ? 'given' : 'withdrawn'}`,
    actor: actorFor(req, order),
  })
  if (!consent) await removeSample(req, order)
}
