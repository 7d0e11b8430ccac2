import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { add_ons, packages } from '../../../db-schema.ts'
import type { TaxStatus } from '../../../domain/payments/tax-status.ts'
import { readTaxMode } from '../../site/catalogue/read-tax.ts'
import { readSeller } from '../../platform/legal-details/seller.ts'
import { examineTax, type TaxedProduct } from './examine-tax.ts'

const NO_SELLER = 'Receipts name no seller or tax number until you fill in Legal details.'

/** This calls Stripe, so keep it out of a transaction. */
export async function readTaxStatus(req: PayloadRequest): Promise<TaxStatus> {
  const onSale = (table: typeof packages | typeof add_ons): Promise<TaxedProduct[]> =>
    database(req)
      .select({ name: table.name, taxCode: table.taxCode })
      .from(table)
      .where(eq(table.active, true))
  const products = [...(await onSale(packages)), ...(await onSale(add_ons))]
  const [mode, { state, note }] = [await readTaxMode(req), await examineTax(products)]
  const namesNobody = mode !== 'off' && (await readSeller(req)).length === 0
  return { mode, state, note: namesNobody ? `${note} ${NO_SELLER}` : note }
}
