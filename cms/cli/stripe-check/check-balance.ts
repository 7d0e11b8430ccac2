import { setTimeout as sleep } from 'node:timers/promises'
import { listBalanceTransactions } from '../../adapters/stripe-balance.ts'
import type { BalanceTransaction } from '../../domain/payments/balance-transaction.ts'
import { check } from './trial.ts'

/** Stripe may book a charge a little after it has succeeded. */
const MOST_TRIES = 30

async function movementsOf(paymentId: string, since: number): Promise<BalanceTransaction[]> {
  for (let tries = 1; ; tries++) {
    const { transactions } = await listBalanceTransactions(since)
    const own = transactions.filter(({ paymentIntentId }) => paymentIntentId === paymentId)
    if (own.length >= 3 || tries === MOST_TRIES) return own.reverse()
    await sleep(2000)
  }
}

/** For a payment of 5.00 that was refunded in two parts. The month's statement is built from these. */
export async function checkBalance(
  paymentId: string,
  currency: string,
  since: number,
): Promise<void> {
  const movements = await movementsOf(paymentId, since)
  const types = movements.map(({ type }) => type).sort()
  check('the balance shows the charge and both refunds', types, ['charge', 'refund', 'refund'])
  const charge = movements.find(({ type }) => type === 'charge')
  check('the charge has Stripe’s fee', Number(charge?.fee) > 0, true)
  if (charge?.currency !== currency) {
    console.log(
      `note  The account settles in ${charge?.currency.toUpperCase()}, so Stripe converts each payment, and the amounts were not compared.`,
    )
    return
  }
  const amounts = movements.map(({ amount }) => amount).sort((one, other) => one - other)
  check('they have our amounts', amounts, [-400, -100, 500])
}
