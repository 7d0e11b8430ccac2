import { randomUUID } from 'node:crypto'
import { parseArgs } from 'node:util'
import { PlainError } from '../../adapters/plain-error.ts'
import { listEvents } from '../../adapters/stripe.ts'
import { CURRENCIES, DEFAULT_CURRENCY } from '../../domain/values/currencies.ts'
import { STRIPE_EVENT_TYPES } from '../../features/lifecycle/stripe/handle-stripe-event.ts'
import { loadEnvironment, loadSettings } from '../load-settings.ts'
import { checkBalance } from '../stripe-check/check-balance.ts'
import { checkCoupons } from '../stripe-check/check-coupons.ts'
import { checkFurtherPayments } from '../stripe-check/check-further-payments.ts'
import {
  checkPayment,
  checkPrices,
  checkRefunds,
  checkUnpaidSession,
} from '../stripe-check/check-payments.ts'
import { checkTax, checkTaxSetup } from '../stripe-check/check-tax.ts'
import { check, ITEM } from '../stripe-check/trial.ts'

/** Settings are read as a whole, but this command reaches nothing except Stripe. */
const UNUSED_SETTINGS = {
  SHOP_MODE: 'demo',
  PAYLOAD_SECRET: 'unused'.repeat(6),
  DATABASE_URL: 'postgres://unused.invalid',
  SMTP_URL: 'smtp://unused.invalid',
  STRIPE_WEBHOOK_SECRET: 'whsec_unused',
}

function readOptions(args: string[]): { currency: string; tax: boolean } {
  const options = {
    currency: { type: 'string', default: DEFAULT_CURRENCY },
    tax: { type: 'boolean', default: false },
  } as const
  const { values } = parseArgs({ args, options })
  const currency = values.currency.toLowerCase()
  if (Object.hasOwn(CURRENCIES, currency)) return { currency, tax: values.tax }
  throw new PlainError(`--currency must be one of ${Object.keys(CURRENCIES).join(', ')}.`)
}

/** Makes each of the shop's calls to Stripe, with a test key. */
export async function run(args: string[]): Promise<void> {
  const { currency, tax } = readOptions(args)
  loadEnvironment()
  if (!/^[sr]k_test_/.test(process.env.STRIPE_SECRET_KEY?.trim() ?? '')) {
    throw new PlainError(
      'Set STRIPE_SECRET_KEY to a test key (sk_test_…). This check never uses a live one.',
    )
  }
  const { shopUrl } = loadSettings()
  Object.assign(process.env, UNUSED_SETTINGS)

  const taxedIn = tax && (await checkTaxSetup())
  const now = Math.floor(Date.now() / 1000)
  const request = {
    orderId: randomUUID(),
    description: ITEM.name,
    email: 'check@example.com',
    currency,
    lines: [
      { ...ITEM, priceId: await checkPrices(currency) },
      { name: 'A line with no stored price', price: 200 },
    ],
    shipTo: ['US'],
    successUrl: shopUrl,
    cancelUrl: shopUrl,
    expiresAt: now + 3 * 3600,
  }
  await checkUnpaidSession(request)
  const paymentId = await checkPayment(request)
  await checkCoupons(request)
  await checkFurtherPayments(request)
  await checkRefunds(paymentId)
  await checkBalance(paymentId, currency, now - 300)
  const events = await listEvents(STRIPE_EVENT_TYPES, now - 300)
  check(
    'its events are listed',
    events.some((news) => news.paymentIntentId === paymentId),
    true,
  )
  if (taxedIn) await checkTax({ ...request, shipTo: taxedIn })
  else console.log('\nStripe Tax was not tried. To try it, add --tax.')
}
