import type { PayloadRequest } from 'payload'
import { taxModeOf } from '../../adapters/stripe-sessions.ts'
import { isAboutTax } from '../../adapters/stripe-tax.ts'
import { isRefusedByStripe, StripeFailure } from '../../adapters/stripe.ts'
import type { Catalogue } from '../../domain/catalogue/catalogue.ts'
import { tidyCode } from '../../domain/catalogue/discount-code.ts'
import { PAST_DATE } from '../../domain/orders/needed-by.ts'
import { endOfDay } from '../../domain/values/end-of-day.ts'
import { noHurryProblem } from '../../domain/orders/no-hurry.ts'
import type { OrderRequest } from '../../domain/orders/order-request.ts'
import { saleOf } from '../../domain/orders/sale.ts'
import type { CheckoutResponse } from '../../domain/payments/payment-responses.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { formatMoney } from '../../domain/values/money.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Order } from '../../payload-types.ts'
import { draftIdOf } from '../accounts/drafts/ordered-drafts.ts'
import { followTicks } from '../giving/follow-ups/consents.ts'
import { giveUpCheckout } from '../payments/checkout/checkout-store.ts'
import { currentCheckout } from '../payments/checkout/current-checkout.ts'
import { ifStripeResponds, noteStripeFailure } from '../payments/checkout/stripe-failures.ts'
import { claimDiscount, pagesInTheWay } from '../payments/discounts/claim-discount.ts'
import { isRefusedCode } from '../payments/discounts/judge-code.ts'
import { screenCheckout } from '../payments/fraud/screen-checkout.ts'
import { refuseForTax } from '../payments/tax/refuse-for-tax.ts'
import { readRates } from '../site/artists/rates.ts'
import { checkSinger } from '../site/builder/check-singer.ts'
import { checkIntake } from '../site/builder/intake.ts'
import { neverSold } from '../site/builder/never-sold.ts'
import { currentCatalogue } from '../site/catalogue/current-catalogue.ts'
import { syncCatalogueLater, withPriceIds } from '../site/catalogue/sync-catalogue.ts'
import { sourceToKeep } from '../site/counting/live-site.ts'
import { holdAgain, paidRepeat, placeOrder, releasePlace } from './place.ts'
import { closeCheckout } from './stripe/close-checkouts.ts'
import { destinationOf } from './stripe/destination-of.ts'

const TRIES = 3

/** However often the customer goes to pay, an order has one payable Checkout Session. */
async function openPaymentPage(req: PayloadRequest, order: Order): Promise<CheckoutResponse> {
  async function letPlaceGo(refusal: unknown): Promise<never> {
    await releasePlace(req, order)
    throw refusal
  }
  if (order.status === 'pending') {
    await screenCheckout(req, order).catch(letPlaceGo)
    for (const page of await pagesInTheWay(req, order).catch(letPlaceGo))
      await ifStripeResponds(req, closeCheckout(req, page))
  }
  let lines = await withPriceIds(req, order.lines, order.currency)

  for (let tries = 0; tries < TRIES; tries++) {
    const checkout = await currentCheckout(req, order.id, lines).catch((error: unknown) =>
      isRefusedCode(error) ? letPlaceGo(error) : Promise.reject(error),
    )
    try {
      const destination = await destinationOf(req, checkout, taxModeOf(lines))
      if (destination) return destination
    } catch (err) {
      if (!(err instanceof StripeFailure)) throw err
      req.payload.logger.error({ err, order: order.number }, 'Stripe gave no Checkout Session')
      if (err.keyFault) await noteStripeFailure(req, err)
      if (!isRefusedByStripe(err)) break
      await giveUpCheckout(req, checkout)
      if (isAboutTax(err) && tries > 0) await refuseForTax(req, err)
      // The likely cause is a Price that was archived at Stripe, so the next try names none.
      await syncCatalogueLater({ req })
      lines = lines.map((line) => ({ ...line, priceId: undefined }))
    }
  }
  throw new Refusal(503, 'Failed to create checkout session. Please try again.')
}

/** The customer goes to pay for an order that was placed earlier, which the shop must still be able to make. */
export async function openCheckout(
  req: PayloadRequest,
  order: Order,
  shownDate?: string,
): Promise<CheckoutResponse> {
  if (order.status === 'pending') {
    await checkSinger(req, idOf(order.user), { ...order, artistId: idOf(order.artist) })
    await checkIntake(req, order.terms)
    await holdAgain(req, order, shownDate)
  }
  return openPaymentPage(req, order)
}

/** The builder's page was built earlier, so the refusal brings it today's catalogue. */
function outOfDate(status: number, code: string, message: string, catalogue: Catalogue): Response {
  return Response.json({ errors: [{ message, code }], catalogue }, { status })
}

/** Prices the choices, places their order and opens its payment page. */
export async function checkOut(
  req: PayloadRequest,
  userId: string,
  request: OrderRequest,
): Promise<CheckoutResponse | Response> {
  const catalogue = await currentCatalogue(req)
  const sale = saleOf(catalogue, request, await readRates(req, request.orderDetails.artistId))
  if ('refusal' in sale) {
    const message = (await neverSold(req, request)) ?? sale.refusal
    return outOfDate(400, 'not_available', message, catalogue)
  }
  await checkSinger(req, userId, request.orderDetails)
  const code = tidyCode(request.discountCode ?? '')
  const repeated = code && (await paidRepeat(req, userId, request, sale))
  if (repeated) return openPaymentPage(req, repeated)
  const discount = code ? await claimDiscount(req, userId, code, sale) : null
  const due = sale.total - (discount?.amount ?? 0)
  // Whoever was shown the total before their discount will not mind the lower one.
  const { expectedTotal = due, expectedCurrency = sale.currency } = request
  if (![due, sale.total].includes(expectedTotal) || expectedCurrency !== sale.currency) {
    const message = `Our prices have changed, and your total is now ${formatMoney(due, sale.currency)}. Please check your order before you pay.`
    return outOfDate(409, 'price_changed', message, catalogue)
  }
  if (catalogue.tax === 'added' && (request.expectedTax ?? 'added') !== 'added') {
    const message = 'Tax is now added to our prices. Please check your order before you pay.'
    return outOfDate(409, 'price_changed', message, catalogue)
  }
  const { neededBy, timeZone } = request.orderDetails
  if (neededBy && timeZone && endOfDay(neededBy, timeZone) < new Date())
    throw new Refusal(400, PAST_DATE, { code: 'look_again', field: 'orderDetails.neededBy' })
  const hurry = noHurryProblem(request.orderDetails, sale.terms.rush)
  if (hurry) throw new Refusal(400, hurry, { code: 'look_again', field: 'orderDetails.noHurry' })
  await checkIntake(req, sale.terms)
  const source = sourceToKeep(req.headers, request.source)
  const order = await placeOrder(req, userId, { ...request, source }, { ...sale, discount })
  const { remindUnfinished, remindNextYear } = request
  const song = { ...order, id: draftIdOf(order), remindUnfinished, remindNextYear }
  await followTicks(req, userId, song, 'checkout')
  return openPaymentPage(req, order)
}
