import type { Session } from '../records.ts'
import type { Store } from '../store.ts'
import { setTotals } from '../totals.ts'
import type { Fields } from './payment-form.ts'

/** Works out the tax for the address in the form. Like Stripe, it prefers where the parcel goes. */
export function followAddress(store: Store, session: Session, fields: Fields): void {
  if (session.status !== 'open' || !session.automatic_tax?.enabled) return
  // A payment that waits for the 3D Secure step keeps the amount that the bank was asked for.
  if (session.hidden.challenge && !fields.card) return
  const [country = '', postal_code = ''] = session.shipping_address_collection
    ? [fields.shippingCountry, fields.shippingPostalCode]
    : [fields.billingCountry, fields.postalCode]
  const isEnough = country !== 'US' || postal_code !== ''
  session.hidden.taxAddress = isEnough ? { country, postal_code } : null
  setTotals(store, session, session.total_details.amount_discount)
}
