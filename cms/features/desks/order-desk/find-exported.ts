import type { PayloadRequest, Where } from 'payload'
import * as z from 'zod/mini'
import { orderSearchSchema } from '../../../domain/desks/order-search.ts'
import { shopCurrency } from '../../../domain/values/shop-currency.ts'
import { findOrderIds } from './find-orders.ts'

/** The filters of `/admin/orders`, and those of the CMS's list, which are Payload's own. */
export const exportQuery = z.extend(orderSearchSchema, {
  where: z.optional(z.record(z.string(), z.unknown())),
  sort: z.optional(z.string()),
})
export type ExportQuery = z.infer<typeof exportQuery>

export async function findExported(
  req: PayloadRequest,
  { where, sort, ...filter }: ExportQuery,
): Promise<string[]> {
  // A test order from before a change of currency would stand under the wrong headings.
  const ids = await findOrderIds(req, { ...filter, currency: shopCurrency() })
  if (!where && (!sort || sort === '-createdAt')) return ids
  const { docs } = await req.payload.find({
    collection: 'orders',
    where: where as Where | undefined,
    sort,
    select: {},
    depth: 0,
    pagination: false,
    overrideAccess: false,
    req,
  })
  const matching = new Set(ids)
  return docs.map(({ id }) => id).filter((id) => matching.has(id))
}
