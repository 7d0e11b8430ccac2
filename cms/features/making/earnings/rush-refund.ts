import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { refunds } from '../../../db-schema.ts'
import { returnsRushFee } from '../../../domain/payments/late-rush.ts'
import type { Order, Refund } from '../../../payload-types.ts'
import { findRefunds, isRefunded } from '../../payments/refunds/refund-store.ts'

/** The refund that gave back the order's rush fee, or is meant to. A failed one is owed still. */
export async function rushRefundOf(req: PayloadRequest, order: Order): Promise<Refund | undefined> {
  if (!order.terms.rush) return undefined
  const found = (await findRefunds(req, eq(refunds.order, order.id))).filter(
    (refund) => refund.status !== 'unneeded' && returnsRushFee(order, refund),
  )
  return found.find(isRefunded) ?? found.at(-1)
}
