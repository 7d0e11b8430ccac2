import { randomUUID } from 'node:crypto'
import { PlainError } from '../../adapters/plain-error.ts'
import { ensurePrice } from '../../adapters/stripe-prices.ts'
import { createRefund } from '../../adapters/stripe-refunds.ts'
import { createSession } from '../../adapters/stripe-sessions.ts'
import { isAboutTax, nameTaxCode, readTaxSetup } from '../../adapters/stripe-tax.ts'
import { StripeFailure } from '../../adapters/stripe.ts'
import { TAX_CODES } from '../../domain/catalogue/tax-codes.ts'
import { chargeMatches, paidFigures, type PaymentLine } from '../../domain/payments/payment.ts'
import { examineTax } from '../../features/payments/tax/examine-tax.ts'
import { DISCOUNT } from './check-coupons.ts'
import { check, havePaid, ITEM, type TrialRequest } from './trial.ts'

const NO_SUCH_CODE = 'txcd_00000001'

/** Before the owner has paid for anything. Gives the countries in which the account collects tax. */
export async function checkTaxSetup(): Promise<string[]> {
  const { state, note } = await examineTax([])
  if (state !== 'ready') throw new PlainError(note)
  console.log(`ok  ${note}`)
  for (const code of Object.values(TAX_CODES)) {
    const name = await nameTaxCode(code)
    check(`${code} is a tax code: ${name}`, Boolean(name), true)
  }
  check('a made-up one is not', await nameTaxCode(NO_SUCH_CODE), null)
  return [...new Set((await readTaxSetup()).registrations.map(({ country }) => country))]
}

async function checkRefusal(request: TrialRequest): Promise<void> {
  const lines = [{ name: ITEM.name, price: 500, tax: { code: NO_SUCH_CODE, included: false } }]
  const outcome = await createSession(randomUUID(), { ...request, lines }).catch(
    (error: unknown) => error instanceof StripeFailure && (isAboutTax(error) || error.message),
  )
  check('a refusal for tax is told from others', outcome, true)
}

/** Gives the id of the Price that it used. */
async function checkTaxedPayment(request: TrialRequest, included: boolean): Promise<string> {
  const kind = included ? 'included' : 'added'
  const tax = { code: TAX_CODES.goods, included }
  const priceId = await ensurePrice({ ...ITEM, currency: request.currency, tax })
  const lines = [
    { name: ITEM.name, price: ITEM.price, priceId, tax },
    { name: 'A line with no tax', price: 200, tax: { code: TAX_CODES.untaxed, included } },
  ]
  const how = ' and an address where you are registered for tax'
  const session = await havePaid({ ...request, lines, discount: DISCOUNT }, { how })
  const bought = lines.map(({ name, price }): PaymentLine => ({
    name,
    price,
    key: 'check',
    kind: 'simple',
  }))

  check(`tax is ${kind}`, [session.state, session.tax > 0], ['paid', true])
  check('the total is one that the shop accepts', chargeMatches(bought, session) || session, true)
  check('it has the discount', session.discount, DISCOUNT.amount)
  check('and it is read as that', paidFigures(bought, session).taxIncluded, included)
  check(
    'each line has its own tax, in our order',
    session.lines.map((line) => line.tax),
    [session.tax, 0],
  )
  const refund = await createRefund(randomUUID(), session.paymentIntentId ?? '')
  check('a refund returns the tax too', refund.amount, session.total)
  return priceId
}

export async function checkTax(request: TrialRequest): Promise<void> {
  await checkRefusal(request)
  const added = await checkTaxedPayment(request, false)
  const included = await checkTaxedPayment(request, true)
  check('each tax behaviour has a price of its own', added === included, false)
}
