import type { PayloadRequest } from 'payload'
import { StripeFailure } from '../../../adapters/stripe.ts'
import { Refusal } from '../../../http/refusal.ts'
import { reportProblem } from '../problems/report-problem.ts'

const KEY_PROBLEMS = {
  revoked: {
    key: 'stripe-key revoked',
    summary: "Stripe does not accept the shop's key",
    advice:
      "Nobody can pay, and no refund can be sent. Whoever runs the server must put a working key from Stripe's dashboard into STRIPE_SECRET_KEY and restart the shop.",
  },
  restricted: {
    key: 'stripe-permission missing',
    summary: "The shop's Stripe key lacks a permission",
    advice:
      "Payments or refunds may be failing. Give the key the permission under API keys in Stripe's dashboard, and then mark this as resolved.",
  },
} as const

/** An outage passes by itself, so it is only logged. A key that Stripe refuses needs a person. */
export async function noteStripeFailure(req: PayloadRequest, err: StripeFailure): Promise<void> {
  req.payload.logger.warn({ err }, 'A call to Stripe failed')
  if (!err.keyFault) return
  const { advice, ...problem } = KEY_PROBLEMS[err.keyFault]
  await reportProblem(req, { ...problem, advice: `${advice} Stripe said: ${err.message}` })
}

/** For work that a job will finish if Stripe cannot be reached now. */
export async function ifStripeResponds(
  req: PayloadRequest,
  work: Promise<unknown>,
): Promise<boolean> {
  try {
    await work
    return true
  } catch (err) {
    if (!(err instanceof StripeFailure)) throw err
    await noteStripeFailure(req, err)
    return false
  }
}

/** For a `catch`: an admin may read Stripe's own message. */
export function explainToAdmin(error: unknown): never {
  if (!(error instanceof StripeFailure)) throw error
  throw new Refusal(503, `The call to Stripe failed: ${error.message}`)
}
