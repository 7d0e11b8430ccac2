import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { payload_migrations } from '../../../db-schema.ts'

let known: string | undefined

/**
 * Names this shop in Stripe's records. It is the random id of the database's first migration, which
 * every backup of the shop has, whatever its age and whatever address it is restored under.
 */
export async function shopId(req: PayloadRequest): Promise<string> {
  const { id, name } = payload_migrations
  known ??= (
    await onlyRow(database(req).select({ id }).from(payload_migrations).orderBy(name).limit(1))
  ).id
  return known
}
