import { type Currency, DEFAULT_CURRENCY } from './currencies.ts'

/** A global, because the web process loads this file twice: by itself, and in the CMS's bundle. */
const here = globalThis as {
  shopCurrency?: Currency
  currencyException?: { getStore(): string | undefined }
  document?: { documentElement: { dataset: { currency?: Currency } } }
}

/**
 * The currency that amounts are written in. A page names it on its `<html>`, the renderer takes it
 * from the snapshot, and a web process follows the setting, at most a second behind. So it is for
 * showing: whatever charges money takes the catalogue's or the order's.
 */
export function shopCurrency(): Currency {
  return here.shopCurrency ?? here.document?.documentElement.dataset.currency ?? DEFAULT_CURRENCY
}

export function adoptCurrency(currency: Currency): void {
  here.shopCurrency = currency
}

/** The shop's, unless the server is at work on an order in another: see `cms/http/in-currency.ts`. */
export function writtenCurrency(): string {
  return here.currencyException?.getStore() ?? shopCurrency()
}

export function takeExceptionsFrom(source: typeof here.currencyException): void {
  here.currencyException = source
}
