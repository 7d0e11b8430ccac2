import { type LineTax, taxBehaviorOf } from './stripe-tax.ts'
import { callStripe, StripeFailure } from './stripe.ts'

export interface Sellable {
  /** Also the id of its product. */
  lookupKey: string
  name: string
  price: number
  currency: string
  /** Left out while tax is off, when it does not matter what Stripe holds. */
  tax?: LineTax
}

async function ensureProduct({ lookupKey: id, name, tax }: Sellable): Promise<void> {
  const failedWith =
    (code: string) =>
    (error: unknown): null => {
      if (error instanceof StripeFailure && error.code === code) return null
      throw error
    }
  const product = await callStripe((api) => api.products.retrieve(id)).catch(
    failedWith('resource_missing'),
  )
  if (!product) {
    await callStripe((api) => api.products.create({ id, name, tax_code: tax?.code })).catch(
      failedWith('resource_already_exists'),
    )
  } else if (product.name !== name || !product.active || (tax && product.tax_code !== tax.code)) {
    await callStripe((api) => api.products.update(id, { name, active: true, tax_code: tax?.code }))
  }
}

/** Gives the id of an active Price for this amount and tax behaviour. Neither can change, so a new one replaces it. */
export async function ensurePrice(item: Sellable): Promise<string> {
  const { lookupKey, price, currency } = item
  const behavior = item.tax && taxBehaviorOf(item.tax)
  await ensureProduct(item)
  const [held] = (await callStripe((api) => api.prices.list({ lookup_keys: [lookupKey] }))).data
  const isTaxedAlike = !behavior || held?.tax_behavior === behavior
  if (held?.active && held.unit_amount === price && held.currency === currency && isTaxedAlike)
    return held.id

  const created = await callStripe((api) =>
    api.prices.create(
      {
        product: lookupKey,
        currency,
        unit_amount: price,
        tax_behavior: behavior,
        lookup_key: lookupKey,
        transfer_lookup_key: true,
      },
      // Two runs at once get the same new Price.
      {
        idempotencyKey: `price-${lookupKey}-${price}-${currency}-${behavior ?? 'untaxed'}-after-${held?.id ?? 'none'}`,
      },
    ),
  )
  if (held?.active) await callStripe((api) => api.prices.update(held.id, { active: false }))
  return created.id
}
