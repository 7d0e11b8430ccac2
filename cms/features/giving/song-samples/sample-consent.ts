import type { PayloadRequest } from 'payload'
import { isDelivered } from '../../../domain/orders/order-moves.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order, Sample } from '../../../payload-types.ts'
import { addToHistory } from '../../orders/record/order-history.ts'
import { actorFor, changeOrder } from '../../orders/record/order-store.ts'

export function sampleOf(req: PayloadRequest, { id }: Pick<Order, 'id'>): Promise<Sample | null> {
  return req.payload.db.findOne<Sample>({
    collection: 'samples',
    where: { order: { equals: id } },
    req,
  })
}

/** Through Payload, which also removes the file and publishes the site without it. */
export async function removeSample(req: PayloadRequest, order: Pick<Order, 'id'>): Promise<void> {
  const sample = await sampleOf(req, order)
  if (sample) await req.payload.delete({ collection: 'samples', id: sample.id, depth: 0, req })
}

/** An admin can withdraw it for the customer, but only the customer can give it. */
export async function setSampleConsent(
  req: PayloadRequest,
  order: Order,
  consent: boolean,
): Promise<void> {
  if (consent && order.user !== req.user?.id) {
    throw new Refusal(403, 'Only the customer can allow their song to be a sample.')
  }
  if (consent && !isDelivered(order)) throw new Refusal(409, 'This order has no delivered song.')
  if (consent === Boolean(order.sampleConsentAt)) return
  await changeOrder(req, order, { sampleConsentAt: consent ? new Date().toISOString() : null })
  await addToHistory(req, order.id, {
    type: 'sample-consent',
    summary: `Consent to use as a sample ${consent ? 'given' : 'withdrawn'}`,
    actor: actorFor(req, order),
  })
  if (!consent) await removeSample(req, order)
}
