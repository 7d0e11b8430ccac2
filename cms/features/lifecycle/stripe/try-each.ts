import type { PayloadRequest } from 'payload'
import { StripeFailure } from '../../../adapters/stripe.ts'
import { noteStripeFailure } from '../../payments/checkout/stripe-failures.ts'

/** One item that keeps failing must not hold up the rest. Gives those that failed. */
export async function tryEach<Item extends { id: string }>(
  req: PayloadRequest,
  items: Item[],
  work: (item: Item) => Promise<unknown>,
): Promise<Item[]> {
  const failed: Item[] = []
  for (const item of items) {
    await work(item).catch(async (err: unknown) => {
      req.payload.logger.warn(
        { err, item: item.id },
        'Reconciliation left something for its next run',
      )
      if (err instanceof StripeFailure && err.keyFault) await noteStripeFailure(req, err)
      failed.push(item)
    })
  }
  return failed
}
