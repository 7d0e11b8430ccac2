import type { PayloadRequest, Where } from 'payload'
import type { DiscountOffer, DiscountUses } from '../../../domain/catalogue/discount.ts'
import { formatNeededBy } from '../../../domain/orders/needed-by.ts'
import { plainDay } from '../../../domain/values/moment.ts'
import { limitFailures, type RateLimit } from '../../../http/rate-limit.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Discount } from '../../../payload-types.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { countUses, hasOrdered } from './uses.ts'

/** Counts only codes that do not exist, on every route that would tell. */
const GUESS_LIMIT: RateLimit = { name: 'guess-discount', max: 15, minutes: 10 }

export function refuseCode(message: string, status = 409): Refusal {
  return new Refusal(status, message, { code: 'discount_refused', field: 'discountCode' })
}

export function isRefusedCode(error: unknown): error is Refusal {
  return error instanceof Refusal && error.details.code === 'discount_refused'
}

export async function findDiscount(
  req: PayloadRequest,
  where: Where,
): Promise<Discount | undefined> {
  const query = { where, depth: 1, limit: 1, pagination: false, select: { uses: false } } as const
  return (await req.payload.find({ collection: 'discounts', ...query, req })).docs[0]
}

/** The only way from a buyer's text to a discount. Call it outside any transaction. */
export function lookUpCode(req: PayloadRequest, code: string): Promise<Discount> {
  return limitFailures(req, GUESS_LIMIT, async () => {
    const discount = await findDiscount(req, { code: { equals: code } })
    if (discount) return discount
    const advice = 'Please check its spelling, or try it on the payment page.'
    throw refuseCode(`We do not know the code ${code}. ${advice}`, 400)
  })
}

export function offerOf(discount: Discount): DiscountOffer {
  return {
    code: discount.code,
    percentOff: discount.percentOff ?? null,
    amountOff: discount.amountOff ?? null,
    packages: (discount.packages ?? []).flatMap((each) =>
      typeof each === 'string' ? [] : { key: each.key, name: each.name },
    ),
    firstOrderOnly: Boolean(discount.firstOrderOnly),
  }
}

/** Its days are the shop's, wherever the buyer is. */
export async function seasonOf(
  req: PayloadRequest,
  { active, startsOn, endsOn }: Pick<Discount, 'active' | 'startsOn' | 'endsOn'>,
): Promise<DiscountUses['season']> {
  if (!active) return 'off'
  if (!startsOn && !endsOn) return 'running'
  const today = plainDay(new Date(), (await shopTimeZone(req)) ?? 'UTC')
  if (startsOn && today < startsOn) return 'early'
  return endsOn && today > endsOn ? 'over' : 'running'
}

export async function requireRunning(req: PayloadRequest, discount: Discount): Promise<void> {
  const { code, startsOn, endsOn } = discount
  const season = await seasonOf(req, discount)
  if (season === 'off') throw refuseCode(`The code ${code} is no longer offered.`)
  if (season === 'early')
    throw refuseCode(`The code ${code} does not start until ${formatNeededBy(`${startsOn}`)}.`)
  if (season === 'over')
    throw refuseCode(`The code ${code} ended on ${formatNeededBy(`${endsOn}`)}.`)
}

/**
 * Refuses a code that this buyer cannot use now. A visitor may yet be new. The buyer's own open
 * pages count against them only `strictly`, which is once they have had their chance to close.
 */
export async function requireUsable(
  req: PayloadRequest,
  discount: Discount,
  userId: string | null,
  { strictly = false } = {},
): Promise<void> {
  const { id, code, maxUses, firstOrderOnly } = discount
  await requireRunning(req, discount)
  if (firstOrderOnly && userId && (await hasOrdered(req, userId)))
    throw refuseCode(`The code ${code} is for a first order, and you have ordered from us before.`)
  if (!maxUses) return
  const { paid, held } = await countUses(req, id, strictly ? null : userId)
  if (paid >= maxUses) throw refuseCode(`The code ${code} has been used up.`)
  if (paid + held >= maxUses) {
    throw refuseCode(
      `The last use of the code ${code} is held by a payment that is under way. If that is not finished, the code works again within two hours.`,
    )
  }
}
