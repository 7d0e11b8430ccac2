import { costOf, type Payment } from './payment.ts'

/** What was paid for choosing the artist, after its discount and with its tax. */
export function surchargePaid(payment: Payment | undefined): number {
  return payment ? costOf(payment, ({ kind }) => kind === 'artist').withTax : 0
}
