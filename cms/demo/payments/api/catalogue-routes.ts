import * as z from 'zod'
import { createCode, findActiveCode } from '../promotions.ts'
import { newRecord, nowInSeconds, type Coupon, type Price, type Product } from '../records.ts'
import { mustGet, Refusal } from '../refusal.ts'
import { requireKnownCode } from '../tax.ts'
import {
  amount,
  boolean,
  currency,
  integer,
  metadata,
  paging,
  taxBehavior,
  text,
} from './parameters.ts'
import { listOf, retrieve, route, type Route } from './route.ts'

const lookupKey = text.max(200)
const productFields = {
  description: text.optional(),
  tax_code: text.optional(),
  metadata: metadata.optional(),
}

export const catalogueRoutes: Route[] = [
  route(
    'POST /v1/products',
    { id: text.optional(), name: text, ...productFields },
    ({ store }, given) => {
      if (given.id && store.find(given.id)) {
        throw new Refusal('Product already exists.', {
          code: 'resource_already_exists',
          param: 'id',
        })
      }
      requireKnownCode(given.tax_code, 'tax_code')
      const defaults = { description: null, tax_code: null, active: true, metadata: {} }
      return store.save<Product>({ ...newRecord('product', 'prod'), ...defaults, ...given })
    },
  ),
  route(
    'POST /v1/products/:id',
    { name: text.optional(), active: boolean.optional(), ...productFields },
    ({ store }, given, id) => {
      requireKnownCode(given.tax_code, 'tax_code')
      return store.save(mustGet(store, 'product', id), given)
    },
  ),
  route('GET /v1/products', paging, ({ store }, page) => listOf(store.all('product'), page)),
  retrieve('/v1/products', 'product'),

  route(
    'POST /v1/prices',
    {
      product: text,
      currency,
      unit_amount: amount,
      tax_behavior: taxBehavior.optional(),
      lookup_key: lookupKey.optional(),
      transfer_lookup_key: boolean.optional(),
      metadata: metadata.optional(),
    },
    ({ store }, { transfer_lookup_key, ...given }) => {
      mustGet(store, 'product', given.product, 'product')
      const holder = store.all('price').find((price) => price.lookup_key === given.lookup_key)
      if (holder && !transfer_lookup_key) {
        throw new Refusal(`The price ${holder.id} already uses that lookup key.`, {
          param: 'lookup_key',
        })
      }
      if (holder) store.save(holder, { lookup_key: null })
      return store.save<Price>({
        ...newRecord('price', 'price'),
        type: 'one_time',
        tax_behavior: 'unspecified',
        active: true,
        lookup_key: null,
        metadata: {},
        ...given,
      })
    },
  ),
  route(
    'POST /v1/prices/:id',
    {
      active: boolean.optional(),
      tax_behavior: taxBehavior.optional(),
      metadata: metadata.optional(),
    },
    ({ store }, given, id) => {
      const price = mustGet(store, 'price', id)
      const held = price.tax_behavior ?? 'unspecified'
      if (held !== 'unspecified' && held !== (given.tax_behavior ?? held)) {
        throw new Refusal('tax_behavior cannot be changed once it is specified.', {
          param: 'tax_behavior',
        })
      }
      return store.save(price, given)
    },
  ),
  route(
    'GET /v1/prices',
    {
      ...paging,
      active: boolean.optional(),
      product: text.optional(),
      lookup_keys: z.array(lookupKey).max(10).optional(),
    },
    ({ store }, { active, product, lookup_keys, ...page }) => {
      const prices = store
        .all('price')
        .filter((it) => lookup_keys?.includes(it.lookup_key ?? '') ?? true)
      return listOf(prices, page, { active, product })
    },
  ),
  retrieve('/v1/prices', 'price'),

  route(
    'POST /v1/coupons',
    {
      percent_off: z.coerce.number().gt(0).max(100).optional(),
      amount_off: amount.optional(),
      currency: currency.optional(),
      duration: z.literal('once').optional(),
      id: text.optional(),
      name: text.max(40).optional(),
      max_redemptions: integer.pipe(z.number().min(1)).optional(),
      redeem_by: integer.optional(),
    },
    ({ store }, given) => {
      if (!given.percent_off === !given.amount_off || (given.amount_off && !given.currency)) {
        throw new Refusal('Pass either percent_off, or amount_off with a currency.')
      }
      if (given.id && store.find(given.id)) {
        throw new Refusal('Coupon already exists.', {
          code: 'resource_already_exists',
          param: 'id',
        })
      }
      if ((given.redeem_by ?? Infinity) <= nowInSeconds())
        throw new Refusal('redeem_by must be in the future.', { param: 'redeem_by' })
      const defaults = { percent_off: null, amount_off: null, currency: null, times_redeemed: 0 }
      return store.save<Coupon>({ ...newRecord('coupon', 'coupon'), ...defaults, ...given })
    },
  ),
  route('POST /v1/coupons/:id', { name: text.max(40).optional() }, ({ store }, given, id) =>
    store.save(mustGet(store, 'coupon', id), given),
  ),
  retrieve('/v1/coupons', 'coupon'),
  route(
    'POST /v1/promotion_codes',
    {
      promotion: z.strictObject({ type: z.literal('coupon'), coupon: text }),
      code: z.string().regex(/^[a-z\d-]{1,500}$/i, 'may hold letters, digits and dashes'),
      expires_at: integer.optional(),
      max_redemptions: integer.optional(),
    },
    ({ store }, { promotion, ...given }) => {
      const coupon = mustGet(store, 'coupon', promotion.coupon, 'promotion[coupon]')
      if (findActiveCode(store, given.code)) {
        throw new Refusal(`An active promotion code ${given.code} already exists.`, {
          param: 'code',
        })
      }
      return createCode(store, coupon, given)
    },
  ),
  retrieve('/v1/promotion_codes', 'promotion_code'),
]
