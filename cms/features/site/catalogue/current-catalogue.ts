import type { PayloadRequest } from 'payload'
import { runPrepared } from '../../../adapters/database.ts'
import type { Catalogue } from '../../../domain/catalogue/catalogue.ts'
import { readCatalogue } from './read-catalogue.ts'

/** PostgreSQL's `xmin` names the transaction that last wrote a row, so any edit changes this. */
const READ_STAMP = `select string_agg(id || ' ' || written_by, ' ' order by id) as stamp from (
  select id, xmin::text as written_by from packages
  union all select id, xmin::text from add_ons
  union all select id, xmin::text from terms_of_sale) rows`

let known: { stamp: unknown; catalogue: Catalogue } | undefined

/** As `readCatalogue` and as fresh, at one light query while nothing changes. Not for a transaction. */
export async function currentCatalogue(req: PayloadRequest): Promise<Catalogue> {
  const stamp = (await runPrepared(req, READ_STAMP)).rows[0]?.stamp
  if (known && known.stamp === stamp) return known.catalogue
  const catalogue = await readCatalogue(req)
  known = { stamp, catalogue }
  return catalogue
}
