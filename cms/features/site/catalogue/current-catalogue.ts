import { sql } from '@payloadcms/db-postgres/drizzle'
import { unionAll } from '@payloadcms/db-postgres/drizzle/pg-core'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { add_ons, packages, terms_of_sale } from '../../../db-schema.ts'
import type { Catalogue } from '../../../domain/catalogue/catalogue.ts'
import { readCatalogue } from './read-catalogue.ts'

/** PostgreSQL's `xmin` names the transaction that last wrote a row, so any edit changes this. */
async function readStamp(req: PayloadRequest): Promise<string> {
  const stamp = sql<string>`xmin::text`
  const rows = await unionAll(
    database(req).select({ id: packages.id, stamp }).from(packages),
    database(req).select({ id: add_ons.id, stamp }).from(add_ons),
    database(req).select({ id: terms_of_sale.id, stamp }).from(terms_of_sale),
  )
  return rows
    .map((row) => `${row.id} ${row.stamp}`)
    .sort()
    .join()
}

let known: { stamp: string; catalogue: Catalogue } | undefined

/** As `readCatalogue` and as fresh, at one light query while nothing changes. Not for a transaction. */
export async function currentCatalogue(req: PayloadRequest): Promise<Catalogue> {
  const stamp = await readStamp(req)
  if (known && known.stamp === stamp) return known.catalogue
  const catalogue = await readCatalogue(req)
  known = { stamp, catalogue }
  return catalogue
}
