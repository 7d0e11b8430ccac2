import * as z from 'zod/mini'
import { keySchema } from '../catalogue/key-schema.ts'
import { ORDER_STATUSES, type OrderStatus } from '../orders/order-moves.ts'
import { boundedText } from '../values/text.ts'

export const SEARCH_MAX = 255
export const ORDERS_PER_PAGE = 25

/** The query of `GET /api/orders/search` and `/api/orders/export`. */
export const orderSearchSchema = z.object({
  search: z.optional(
    boundedText({ max: SEARCH_MAX, tooLong: `Search for at most ${SEARCH_MAX} characters` }),
  ),
  /** `open` is paid or in progress, soonest due first; `late` is those that are past due. */
  status: z.optional(z.enum([...ORDER_STATUSES, 'open', 'late'])),
  package: z.optional(keySchema()),
  page: z._default(z.coerce.number().check(z.int(), z.minimum(1), z.maximum(100_000)), 1),
})
export type OrderSearch = z.infer<typeof orderSearchSchema>

export interface FoundOrder {
  id: string
  number: string
  status: OrderStatus
  recipientName: string
  occasion: string
  packageName: string
  rush: boolean
  totalPrice: number
  currency: string
  /** Null once the account is deleted. */
  customer: { email: string; fullName: string } | null
  dueAt: string | null
  late: boolean
  createdAt: string
  hasSong: boolean
}

export interface FoundOrders {
  docs: FoundOrder[]
  totalDocs: number
  totalPages: number
  /** The shop's, if it has one. */
  timeZone: string | null
}
