import type { PayloadRequest } from 'payload'
import { StripeFailure } from '../../../adapters/stripe.ts'
import { Refusal } from '../../../http/refusal.ts'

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
    req.payload.logger.warn({ err }, 'A call to Stripe failed')
    return false
  }
}

/** For a `catch`: an admin may read Stripe's own message. */
export function explainToAdmin(error: unknown): never {
  if (!(error instanceof StripeFailure)) throw error
  throw new Refusal(503, `The call to Stripe failed: ${error.message}`)
}
