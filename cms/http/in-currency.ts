import { AsyncLocalStorage } from 'node:async_hooks'
import { shopCurrency, takeExceptionsFrom } from '../domain/values/shop-currency.ts'

const exception = new AsyncLocalStorage<string>()

/**
 * Has `work` write its amounts in an order's currency. A test order can be from before the shop's
 * changed, and this way none of its mails, refusals or lines of history can forget that.
 */
export function inCurrency<Result>(currency: string, work: () => Result): Result {
  if (currency === (exception.getStore() ?? shopCurrency())) return work()
  takeExceptionsFrom(exception)
  return exception.run(currency, work)
}
