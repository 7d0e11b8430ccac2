import { isDeepStrictEqual } from 'node:util'
import type { PayloadRequest } from 'payload'
import { type SessionRequest, taxModeOf } from '../../../adapters/stripe-sessions.ts'
import { isAboutTax } from '../../../adapters/stripe-tax.ts'
import { isRefusedByStripe, StripeFailure } from '../../../adapters/stripe.ts'
import type { Catalogue } from '../../../domain/catalogue/catalogue.ts'
import { countriesOf } from '../../../domain/catalogue/shipping-countries.ts'
import { type AdditionRequest, slotOf } from '../../../domain/making/addition-request.ts'
import {
  addsToParcel,
  changesSong,
  type Plan,
  planAddition,
} from '../../../domain/making/plan-addition.ts'
import { subtotalOf } from '../../../domain/payments/payment.ts'
import type { CheckoutResponse } from '../../../domain/payments/payment-responses.ts'
import { currencyFacts } from '../../../domain/values/currencies.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { formatDay, plainDay } from '../../../domain/values/moment.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Checkout, Order } from '../../../payload-types.ts'
import { findUser } from '../../accounts/login/user-store.ts'
import { readOrder, withLockedOrder } from '../../orders/record/order-store.ts'
import {
  checkoutsOf,
  giveUpCheckout,
  isPaid,
  readCheckout,
} from '../../payments/checkout/checkout-store.ts'
import { newCheckout } from '../../payments/checkout/new-checkout.ts'
import { additionCancelUrl, successUrl } from '../../payments/checkout/return-links.ts'
import { noteStripeFailure } from '../../payments/checkout/stripe-failures.ts'
import { screenAddition } from '../../payments/fraud/screen-checkout.ts'
import { refuseForTax } from '../../payments/tax/refuse-for-tax.ts'
import { currentCatalogue } from '../../site/catalogue/current-catalogue.ts'
import { withPriceIds } from '../../site/catalogue/sync-catalogue.ts'
import { closeCheckout } from '../stripe/close-checkouts.ts'
import { destinationOf } from '../stripe/destination-of.ts'
import { objectionToAdding } from './offer-additions.ts'
import { readRoom, SONG_PAGE_LIFE_MS } from './read-room.ts'

const TRIES = 4

function requireAddable(order: Order, catalogue: Catalogue): void {
  const objection = objectionToAdding(order, catalogue)
  if (objection) throw new Refusal(409, objection, { code: 'closed' })
}

async function planFor(
  req: PayloadRequest,
  order: Order,
  catalogue: Catalogue,
  request: AdditionRequest,
): Promise<Plan> {
  const room = await readRoom(req, order)
  const plan = planAddition(order, catalogue, room, request)
  if ('refusal' in plan) throw new Refusal(plan.status, plan.refusal, { code: 'not_available' })

  const total = subtotalOf(plan.lines)
  const money = (cents: number): string => formatMoney(cents, order.currency)
  if ((request.expectedTotal ?? total) !== total) {
    const message = `Our prices have changed, and this now costs ${money(total)}. Please check it before you pay.`
    throw new Refusal(409, message, { code: 'price_changed' })
  }
  const { minimum } = currencyFacts(order.currency)
  if (total > 0 && total < minimum)
    throw new Refusal(400, `A card payment must be at least ${money(minimum)}. Please add more.`)
  const [dueAt, shown] = [plan.dueAt ?? order.dueAt, request.expectedDueAt]
  if (shown && dueAt && plainDay(dueAt, room.timeZone) > plainDay(shown, room.timeZone)) {
    const message = `With this, the song would now be ready by ${formatDay(dueAt, room.timeZone)}. Please check it before you pay.`
    throw new Refusal(409, message, { code: 'date_changed' })
  }
  return plan
}

/** Stripe taxes a parcel by where it goes only if its page asks for that, and otherwise by the card. */
function needsAddress(order: Order, { addition }: Plan, { shipsTo, tax }: Catalogue): boolean {
  const isKnown = (order.shippingAddress?.country ?? '') in countriesOf(shipsTo)
  return addsToParcel(addition) && (tax !== 'off' || !isKnown)
}

/** Whether paying for both would buy something twice. */
function overlaps({ lines }: Checkout, plan: Plan): boolean {
  return lines.some((line) => plan.lines.some((other) => slotOf(line) === slotOf(other)))
}

/** The open checkout for just this plan, which is made if need be, or else one that must be closed first. */
function checkoutFor(
  outer: PayloadRequest,
  orderId: string,
  plan: Plan,
  { catalogue, sessionLines }: { catalogue: Catalogue; sessionLines: SessionRequest['lines'] },
): Promise<{ checkout: Checkout; isRival: boolean }> {
  return withLockedOrder(outer, orderId, async (req, order) => {
    requireAddable(order, catalogue)
    const { addition, lines } = plan
    const open = await checkoutsOf(req, orderId, 'open')
    const earlier = open.find((each) => each.kind !== 'order' && overlaps(each, plan))
    if (earlier) {
      const isRival = !isDeepStrictEqual([earlier.addition, earlier.lines], [addition, lines])
      return { checkout: earlier, isRival }
    }
    const customer = await findUser(req, 'id', idOf(order.user) ?? '')
    const kind = addition.tipTo ? 'tip' : 'addition'
    const checkout = await newCheckout(req, order, {
      kind,
      lines,
      addition,
      sessionLines,
      email: customer?.email ?? '',
      asksForAddress: needsAddress(order, plan, catalogue),
      cancelUrl: additionCancelUrl(orderId, kind),
      lifeMs: changesSong(addition) ? SONG_PAGE_LIFE_MS : undefined,
    })
    return { checkout, isRival: false }
  })
}

/** Asked twice for the same thing, it gives the same page. Nothing about the order changes until that is paid. */
export async function openAddition(
  req: PayloadRequest,
  orderId: string,
  request: AdditionRequest,
): Promise<CheckoutResponse> {
  let namesPrices = true
  for (let tries = 0; tries < TRIES; tries++) {
    const order = await readOrder(req, orderId)
    const catalogue = await currentCatalogue(req)
    requireAddable(order, catalogue)
    const plan = await planFor(req, order, catalogue, request)
    if (tries === 0) await screenAddition(req, order)
    const priced = await withPriceIds(req, plan.lines, order.currency)
    const sessionLines = priced.map((line) =>
      namesPrices ? line : { ...line, priceId: undefined },
    )
    const { checkout, isRival } = await checkoutFor(req, orderId, plan, { catalogue, sessionLines })
    try {
      if (isRival) {
        await closeCheckout(req, checkout)
        continue
      }
      const destination = await destinationOf(req, checkout, taxModeOf(sessionLines))
      if (destination) return destination
      // It was paid in another tab a moment ago. Another try would ask for a second tip.
      const { sessionId, ...ended } = await readCheckout(req, checkout.id)
      if (sessionId && isPaid(ended)) return { url: successUrl(sessionId), orderId, sessionId }
    } catch (err) {
      if (!(err instanceof StripeFailure)) throw err
      await noteStripeFailure(req, err)
      if (!isRefusedByStripe(err)) break
      await giveUpCheckout(req, checkout)
      if (isAboutTax(err) && !namesPrices) await refuseForTax(req, err)
      // The likely cause is a Price that was archived at Stripe.
      namesPrices = false
    }
  }
  throw new Refusal(503, 'Failed to create checkout session. Please try again.')
}
