import type pg from 'pg'
import { PlainError } from '../../adapters/plain-error.ts'
import type { TaxMode } from '../../domain/catalogue/tax.ts'
import { examineTax, type TaxedProduct } from '../../features/payments/tax/examine-tax.ts'
import type { Check } from './check.ts'
import { onceConnected } from './local-checks.ts'

/** Null while tax is off, as it is in a database that the next start has yet to migrate. */
async function readTaxed(
  client: pg.Client,
): Promise<{ mode: TaxMode; products: TaxedProduct[] } | null> {
  const table = await client.query(`select 1 where to_regclass('tax_settings') is not null`)
  if (table.rowCount === 0) return null
  const [setting] = (await client.query<{ mode: TaxMode }>('select mode from tax_settings')).rows
  if (!setting || setting.mode === 'off') return null
  const { rows: products } = await client.query<TaxedProduct>(
    `select name, tax_code as "taxCode" from packages where active
     union all select name, tax_code from add_ons where active`,
  )
  return { mode: setting.mode, products }
}

export const taxCheck: Check = {
  name: 'Tax',
  advice: 'Mend the database and the Stripe key first.',
  async run() {
    const taxed = await onceConnected(readTaxed)
    if (!taxed) return 'Switched off: the shop collects none.'
    const { state, note } = await examineTax(taxed.products)
    if (state !== 'ready') throw new PlainError(note)
    return `${taxed.mode === 'added' ? 'Added to' : 'Included in'} the prices. ${note}`
  },
}
