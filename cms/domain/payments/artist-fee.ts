import type { Books } from './books.ts'
import { costOf, type Payment, type PaymentLine, subtotalOf } from './payment.ts'
import { surchargePaid } from './surcharge.ts'

interface FeeTerms {
  /** In percent. */
  share: number
  /** The surcharge counts as never paid, also while its refund is still on its way. */
  surchargeReturned?: boolean
  /** What was refunded of this payment for the shop's own delay, which costs the artist nothing. */
  excused?: number
}

/** Such a discount changes no line's part of the whole, except by how its cents were rounded. */
function isEvenlyDiscounted({ lines, discount }: Payment): boolean {
  const subtotal = subtotalOf(lines)
  return lines.every(
    (line) =>
      Math.abs((line.discount ?? 0) * subtotal - discount * line.price) <= lines.length * subtotal,
  )
}

/**
 * The artist's part of what the shop kept of one payment. Tax and the print are left out, and a refund
 * is spread evenly over the lines. Of a tip they get all that was kept.
 */
export function artistFee(
  {
    payment,
    refunded,
    lost,
    kept,
  }: Pick<Books, 'refunded' | 'lost' | 'kept'> & { payment: Payment },
  { share, surchargeReturned = false, excused = 0 }: FeeTerms,
): number {
  if (payment.kind === 'tip') return kept
  const counts = ({ kind }: PaymentLine): boolean => !surchargeReturned || kind !== 'artist'
  const isMusic = (line: PaymentLine): boolean => counts(line) && line.kind !== 'print'
  const byPrice = payment.tax === 0 && isEvenlyDiscounted(payment)
  const [music, whole] = byPrice
    ? [subtotalOf(payment.lines.filter(isMusic)), subtotalOf(payment.lines.filter(counts))]
    : [costOf(payment, isMusic).withoutTax, costOf(payment, counts).withTax]
  if (whole === 0) return 0

  const returned = surchargeReturned ? surchargePaid(payment) : 0
  const standing = payment.amount - Math.max(refunded + lost, returned) + excused
  return Math.round((standing * music * share) / (whole * 100))
}
