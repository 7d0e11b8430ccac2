import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { add_ons, packages, tax_settings } from '../../../db-schema.ts'
import type { ChosenTaxCodes } from '../../../domain/catalogue/tax-codes.ts'
import type { TaxMode } from '../../../domain/catalogue/tax.ts'

export async function readTaxMode(req: PayloadRequest): Promise<TaxMode> {
  const [row] = await database(req).select({ mode: tax_settings.mode }).from(tax_settings)
  return row?.mode ?? 'off'
}

/** Also of what is no longer on sale, because an unpaid order may still hold it. */
export async function readTaxCodes(req: PayloadRequest): Promise<ChosenTaxCodes> {
  async function codesIn(
    table: typeof packages | typeof add_ons,
  ): Promise<ChosenTaxCodes['addOns']> {
    const rows = await database(req).select({ key: table.key, code: table.taxCode }).from(table)
    return Object.fromEntries(rows.map(({ key, code }) => [key, code]))
  }
  return { packages: await codesIn(packages), addOns: await codesIn(add_ons) }
}
