import { and, eq, like } from '@payloadcms/db-postgres/drizzle'
import type { CheckboxField, GlobalConfig, PayloadRequest, SelectField } from 'payload'
import { database, prepared } from '../../../adapters/database.ts'
import { queueJob } from '../../../adapters/job-queue.ts'
import { checkouts, shop_settings } from '../../../db-schema.ts'
import { CURRENCIES, type Currency, DEFAULT_CURRENCY } from '../../../domain/values/currencies.ts'
import { Refusal } from '../../../http/refusal.ts'
import { raiseContentVersion } from '../publishing/content-version.ts'
import { noteCurrencyChange } from './follow-currency.ts'
import { readCurrency } from './read-shop-settings.ts'

/** Stripe's id of a session tells whether it took real money. */
async function isFixed(req: PayloadRequest): Promise<boolean> {
  const real = await database(req)
    .select({ id: checkouts.id })
    .from(checkouts)
    .where(and(eq(checkouts.status, 'paid'), like(checkouts.sessionId, 'cs\\_live\\_%')))
    .limit(1)
  return real.length > 0
}

const heldCurrency = prepared((db) =>
  db.select({ currency: shop_settings.currency }).from(shop_settings).for('key share'),
)

/** For a payment that is being recorded. The currency cannot change until its transaction ends. */
export async function holdCurrency(req: PayloadRequest): Promise<Currency> {
  return (await heldCurrency(req))[0]?.currency ?? DEFAULT_CURRENCY
}

export const currencyField: SelectField = {
  name: 'currency',
  label: 'Currency',
  type: 'select',
  required: true,
  defaultValue: DEFAULT_CURRENCY,
  options: Object.entries(CURRENCIES).map(([value, { name }]) => ({
    value,
    label: `${value.toUpperCase()}: ${name}`,
  })),
  hooks: {
    beforeValidate: [({ value }) => (typeof value === 'string' ? value.toLowerCase() : value)],
  },
  admin: {
    isClearable: false,
    components: { Field: '/features/platform/shop-settings/CurrencyField.tsx#CurrencyField' },
  },
}

export const currencyFixedField: CheckboxField = {
  name: 'currencyIsFixed',
  type: 'checkbox',
  virtual: true,
  admin: { hidden: true },
  hooks: { afterRead: [({ req }) => isFixed(req)] },
}

export const currencyHooks: GlobalConfig['hooks'] = {
  // A save writes the whole row as it first read it, so even one of another field takes the lock.
  beforeOperation: [
    async ({ operation, req }) => {
      if (operation === 'update') await database(req).select().from(shop_settings).for('update')
    },
  ],
  beforeChange: [
    async ({ data, req }) => {
      const now = await readCurrency(req)
      if ((data.currency ?? now) === now || !(await isFixed(req))) return
      const message = `The shop has taken real payments in ${CURRENCIES[now].name}, so its currency can no longer change.`
      throw new Refusal(409, message, { field: 'currency' })
    },
  ],
  afterChange: [
    async ({ previousDoc, req }) => {
      const currency = await readCurrency(req)
      if (currency === (previousDoc.currency ?? DEFAULT_CURRENCY)) return
      await queueJob(req, 'sync-catalogue', {})
      await queueJob(req, 'close-outdated-checkouts', {})
      await raiseContentVersion(req)
      noteCurrencyChange(currency)
    },
  ],
}
