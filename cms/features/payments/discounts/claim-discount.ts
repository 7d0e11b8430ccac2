import type { PayloadRequest } from 'payload'
import { type AppliedDiscount, discountOn } from '../../../domain/catalogue/discount.ts'
import type { Quote } from '../../../domain/catalogue/quote.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { Refusal } from '../../../http/refusal.ts'
import { lockName } from '../../../http/transaction.ts'
import type { Checkout, Discount, Order } from '../../../payload-types.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import {
  findDiscount,
  lookUpCode,
  offerOf,
  refuseCode,
  requireRunning,
  requireUsable,
} from './judge-code.ts'
import { countUses, otherOpenPages } from './uses.ts'

/** For a page that holds one of a code's few uses, or that could outlast the code's last day. */
const SHORT_LIFE_MS = 2 * 3_600_000

type Priced = Pick<Quote, 'lines' | 'total'> & { currency: string }

function apply(discount: Discount, sale: Priced): AppliedDiscount {
  const outcome = discountOn(offerOf(discount), sale, sale.currency)
  if ('refusal' in outcome) throw refuseCode(outcome.refusal)
  return { id: discount.id, code: discount.code, amount: outcome.amount }
}

/** What a typed code takes off a sale. It holds no use yet: `reserveUse` does. */
export async function claimDiscount(
  req: PayloadRequest,
  userId: string,
  code: string,
  sale: Priced,
): Promise<AppliedDiscount> {
  const discount = await lookUpCode(req, code)
  await requireUsable(req, discount, userId)
  return apply(discount, sale)
}

/** What an order's own code would take off other lines. For showing, so it never refuses. */
export async function discountIfEdited(
  req: PayloadRequest,
  { id }: AppliedDiscount,
  sale: Priced,
): Promise<AppliedDiscount | null> {
  const discount = await findDiscount(req, { id: { equals: id } })
  const outcome = discount && discountOn(offerOf(discount), sale, sale.currency)
  return outcome && 'amount' in outcome ? { id, code: discount.code, ...outcome } : null
}

/** Refuses an unpaid order whose code staff have since deleted, ended or changed. */
async function unchangedDiscount(
  req: PayloadRequest,
  order: Order,
  applied: AppliedDiscount,
): Promise<Discount> {
  const discount = await findDiscount(req, { id: { equals: applied.id } })
  if (discount?.code !== applied.code)
    throw refuseCode(`The code ${applied.code} is no longer offered.`)
  await requireRunning(req, discount)
  const { amount } = apply(discount, { ...order, total: order.totalPrice })
  if (amount === applied.amount) return discount
  const total = formatMoney(order.totalPrice - amount, order.currency)
  const message = `The code ${applied.code} has changed, and your total is now ${total}. Please check your order before you pay.`
  throw new Refusal(409, message, { code: 'look_again' })
}

export async function hasOutdatedDiscount(req: PayloadRequest, order: Order): Promise<boolean> {
  if (!order.appliedDiscount) return false
  return unchangedDiscount(req, order, order.appliedDiscount).then(
    () => false,
    (error: unknown) => {
      if (error instanceof Refusal) return true
      throw error
    },
  )
}

/**
 * Before an order with a code goes to pay. Refuses if the code no longer holds, and otherwise gives
 * the buyer's own pages for other orders that must close first: nobody is kept out by themselves.
 */
export async function pagesInTheWay(req: PayloadRequest, order: Order): Promise<Checkout[]> {
  const userId = idOf(order.user)
  if (!order.appliedDiscount || !userId) return []
  const discount = await unchangedDiscount(req, order, order.appliedDiscount)
  const { id, maxUses, firstOrderOnly } = discount
  if (!maxUses && !firstOrderOnly) return []

  const pages = await otherOpenPages(req, userId, order.id)
  const { paid, held } = await countUses(req, id)
  const spare =
    paid + held >= (maxUses ?? Infinity)
      ? pages.find(({ checkout }) => checkout.discountId === id)
      : undefined
  return pages
    .filter((page) => page === spare || (firstOrderOnly && page.firstOrderOnly))
    .map(({ checkout }) => checkout)
}

/**
 * Call it in the transaction that opens the order's checkout, which is the use. The locks last until
 * that is committed, so the last use goes to one buyer.
 */
export async function reserveUse(
  req: PayloadRequest,
  order: LockedOrder,
  userId: string,
): Promise<{ discount?: AppliedDiscount; lifeMs?: number }> {
  const applied = order.appliedDiscount
  if (!applied) return {}
  await lockName(req, `discounts of ${userId}`)
  await lockName(req, `discount ${applied.id}`)
  const discount = await unchangedDiscount(req, order, applied)
  const others = discount.firstOrderOnly ? await otherOpenPages(req, userId, order.id) : []
  // Read after the open pages, so that one which is paid in between is seen as one or the other.
  await requireUsable(req, discount, userId, { strictly: true })
  if (others.some(({ firstOrderOnly }) => firstOrderOnly))
    throw refuseCode(
      `The code ${applied.code} is for a first order, and you are paying for another.`,
    )
  const isScarce = discount.maxUses || discount.endsOn
  return { discount: applied, lifeMs: isScarce ? SHORT_LIFE_MS : undefined }
}
