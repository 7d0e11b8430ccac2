import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import { whereParcelsGo } from '../../domain/catalogue/catalogue.ts'
import { countriesOf } from '../../domain/catalogue/shipping-countries.ts'
import { addressFrom, type TypedAddress } from '../../domain/orders/order-details.ts'
import { addressLines } from '../../domain/orders/shipping-address.ts'
import type { Seen } from '../../domain/values/seen.ts'
import { Refusal } from '../../http/refusal.ts'
import { changedElsewhere, refuseStale } from '../../http/refuse-stale.ts'
import { objectionToReaddressing } from '../making/parcels/may-readdress.ts'
import { readShipment } from '../making/parcels/parcel-store.ts'
import { mailCustomer, orderPath } from '../orders/notices/mail-customer.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { changeOrder, type LockedOrder } from '../orders/record/order-store.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'
import { currentCatalogue } from '../site/catalogue/current-catalogue.ts'

/** Until the parcel ships. The customer is always mailed, as it may not have been their doing. */
export async function changeAddress(
  req: PayloadRequest,
  before: LockedOrder,
  typed: TypedAddress,
  { actor, seen }: { actor: 'admin' | 'customer'; seen?: Seen },
): Promise<LockedOrder> {
  const earlier = before.shippingAddress
  const shippingAddress = earlier && addressFrom(typed, earlier)
  if (earlier && isDeepStrictEqual(shippingAddress, earlier)) return before
  const objection = objectionToReaddressing(before, await readShipment(req, before.id))
  if (objection || !earlier || !shippingAddress)
    throw new Refusal(409, objection ?? '', { code: 'closed' })

  const catalogue = await currentCatalogue(req)
  // A parcel that was sold for a country still goes there after the shop has stopped offering it.
  if (!(typed.country in countriesOf(catalogue.shipsTo, earlier.country)))
    throw new Refusal(400, whereParcelsGo(catalogue), { field: 'shippingAddress.country' })
  const was = addressLines(earlier).join(', ')
  refuseStale(seen, { shippingAddress: earlier }, { explain: () => changedElsewhere(was) })

  const order = await changeOrder(req, before, { shippingAddress })
  const summary = 'Parcel address changed'
  // The addresses go in the note, which is erased with the account.
  const now = addressLines(shippingAddress).join(', ')
  await addToHistory(req, order, { type: 'address', summary, actor, note: `${was} → ${now}` })
  if (actor === 'admin')
    await recordAudit(req, 'order.details', `${summary}: order ${order.number}`)
  await mailCustomer(req, order, {
    kind: 'address-changed',
    subject: `A new parcel address for order ${order.number}`,
    heading: 'Your parcel has a new address',
    paragraphs: [
      `${actor === 'admin' ? 'We have' : 'You have'} changed where the parcel goes. If this is not right, you can change it again until it ships.`,
    ],
    rows: [
      { label: 'Now', value: now, strong: true },
      { label: 'Before', value: was },
    ],
    action: { label: 'See your order', path: orderPath(order, 'parcel') },
    footnote: `Order ${order.number}`,
  })
  return order
}
