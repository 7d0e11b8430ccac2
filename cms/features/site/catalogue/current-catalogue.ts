import { sql } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import {
  add_ons,
  genres,
  moods,
  occasions,
  packages,
  shop_settings,
  tax_settings,
  terms_of_sale,
} from '../../../db-schema.ts'
import type { Catalogue } from '../../../domain/catalogue/catalogue.ts'
import { readCatalogue } from './read-catalogue.ts'

const SOURCES = [
  packages,
  add_ons,
  terms_of_sale,
  tax_settings,
  occasions,
  genres,
  moods,
  shop_settings,
]

/** PostgreSQL's `xmin` names the transaction that last wrote a row, so any edit changes this. */
async function readStamp(req: PayloadRequest): Promise<string> {
  const stamp = sql<string>`concat(${sql.join(
    SOURCES.map((table) => sql`(select string_agg(xmin::text, ' ' order by id) from ${table})`),
    sql`, ',', `,
  )})`
  // Not from one of the sources, because a global has no row until staff first save it.
  const row = await onlyRow(
    database(req)
      .select({ stamp })
      .from(sql`(select) as one_row`),
  )
  return row.stamp
}

let known: { stamp: string; catalogue: Catalogue } | undefined

/** As `readCatalogue` and as fresh, at one light query while nothing changes. Not for a transaction. */
export async function currentCatalogue(req: PayloadRequest): Promise<Catalogue> {
  const stamp = await readStamp(req)
  if (known?.stamp === stamp) return known.catalogue
  const catalogue = await readCatalogue(req)
  known = { stamp, catalogue }
  return catalogue
}
