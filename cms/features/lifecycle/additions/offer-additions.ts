import type { PayloadRequest } from 'payload'
import type { Catalogue } from '../../../domain/catalogue/catalogue.ts'
import type { AdditionOffers } from '../../../domain/making/addition-request.ts'
import { offerAdditions } from '../../../domain/making/offer-additions.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
import { mailCustomer, orderPath } from '../../orders/notices/mail-customer.ts'
import { addToHistory } from '../../orders/record/order-history.ts'
import { withLockedOrder } from '../../orders/record/order-store.ts'
import { paymentsOf } from '../../payments/checkout/checkout-store.ts'
import { noLongerTaken } from '../../payments/checkout/new-checkout.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { currentCatalogue } from '../../site/catalogue/current-catalogue.ts'
import { readRoom } from './read-room.ts'

/** Why nothing at all can be added, if that is so. */
export function objectionToAdding(
  { status, user, currency }: Order,
  catalogue: Catalogue,
): string | null {
  if (status === 'pending') return 'This order is not paid yet. Change it in the order builder.'
  if (status === 'cancelled') return 'This order is cancelled, so nothing can be added to it.'
  if (currency !== catalogue.currency) return noLongerTaken(currency)
  return user ? null : 'The customer has deleted their account.'
}

export async function readOffers(req: PayloadRequest, order: Order): Promise<AdditionOffers> {
  const payments = await paymentsOf(req, order.id)
  const paid = payments.flatMap(({ kind, paidAt }) =>
    kind !== 'order' && paidAt ? { kind, paidAt } : [],
  )
  const catalogue = await currentCatalogue(req)
  const facts = { paid, tax: catalogue.tax, shipsTo: catalogue.shipsTo }
  if (objectionToAdding(order, catalogue)) return { offers: [], tipTo: null, ...facts }
  const room = await readRoom(req, order)
  const offers = offerAdditions(order, catalogue, room)
  return { offers, tipTo: room.maker?.name ?? null, ...facts }
}

/** The link leads to the dashboard and not to Stripe, so it never expires and never shows an old price. */
export function sendAdditionsLink(
  outer: PayloadRequest,
  orderId: string,
  message?: string | null,
): Promise<void> {
  return withLockedOrder(outer, orderId, async (req, order) => {
    const { offers, tipTo } = await readOffers(req, order)
    if (offers.length === 0 && !tipTo) {
      const objection = objectionToAdding(order, await currentCatalogue(req))
      throw new Refusal(409, objection ?? 'Nothing can be added to this order now.')
    }
    await mailCustomer(req, order, {
      kind: 'additions-link',
      subject: `Add to order ${order.number}`,
      heading: 'Add to your order',
      paragraphs: [
        ...(message ? [message] : []),
        offers.length > 0
          ? 'This is what can be added today. Nothing changes until you choose and pay.'
          : `If you would like to thank ${tipTo} with a tip, you can do that from your order.`,
      ],
      rows: offers.map(({ name, price }) => ({
        label: name,
        value: formatMoney(price, order.currency),
      })),
      action: { label: 'Add to this order', path: orderPath(order, 'add') },
      footnote: `Order ${order.number}`,
    })
    const summary = 'Sent the link to add to the order'
    const entry = { type: 'additions-link', summary, note: message, internal: true }
    await addToHistory(req, order, { ...entry, actor: 'admin' })
    await recordAudit(req, 'order.additions-link', `${summary} ${order.number}`)
  })
}
