import type { PayloadRequest } from 'payload'
import type { StripeFailure } from '../../../adapters/stripe.ts'
import { Refusal } from '../../../http/refusal.ts'
import { reportProblem } from '../problems/report-problem.ts'

/** Stripe makes no payment page because of tax. Selling without it is for an admin to decide. */
export async function refuseForTax(req: PayloadRequest, err: StripeFailure): Promise<never> {
  const isCode = err.param?.includes('tax_code')
  await reportProblem(req, {
    key: `stripe-tax ${isCode ? 'code' : 'setup'}`,
    summary: isCode
      ? 'Customers cannot pay: Stripe refuses a tax code'
      : 'Customers cannot pay: Stripe refuses to work out tax',
    advice: `Open Tax, under Shop settings, to see what is wrong. Mend that, or switch tax off there to sell without it. Stripe said: ${err.message}`,
  })
  const message =
    'We cannot take this payment just now, because of a fault in our tax settings. Nothing was charged, and our staff have been told. Please try again later.'
  throw new Refusal(503, message, { code: 'tax_unavailable' })
}
