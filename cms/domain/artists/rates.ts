import * as z from 'zod/mini'
import { formatPrice } from '../values/money.ts'
import { seenSchema } from '../values/seen.ts'

export const MAX_SURCHARGE = 500_000

export const BAD_SHARE = "The share must be a whole number from 0 to 100, or empty for the shop's"
const badSurcharge = (): string =>
  `The surcharge must be an amount from ${formatPrice(0)} to ${formatPrice(MAX_SURCHARGE)}, or empty for none`

export const ratesChangeSchema = z.object({
  share: z.nullish(z.int(BAD_SHARE).check(z.minimum(0, BAD_SHARE), z.maximum(100, BAD_SHARE))),
  surcharge: z.nullish(
    z
      .int({ error: badSurcharge })
      .check(
        z.minimum(0, { error: badSurcharge }),
        z.maximum(MAX_SURCHARGE, { error: badSurcharge }),
      ),
  ),
  seen: seenSchema,
})
export type RatesChange = z.infer<typeof ratesChangeSchema>

export interface Rates {
  /** In percent. Null is the shop's. */
  share: number | null
  /** In cents, for a buyer who chooses this artist. */
  surcharge: number
}

/** The response of `GET /api/artists/:id/rates`. */
export interface RatesReport extends Rates {
  shopShare: number
}
