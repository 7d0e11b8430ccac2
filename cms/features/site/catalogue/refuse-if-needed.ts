import { sql } from '@payloadcms/db-postgres'
import type { CollectionBeforeDeleteHook } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import { addOnReferenceName } from '../../../domain/site/reference-names.ts'
import { Refusal } from '../../../http/refusal.ts'
import { referencesInUse } from './references-in-use.ts'

const WAY_OUT = 'so it cannot be deleted. Untick "On sale" to make it unavailable instead.'

/** An add-on stays for as long as an order or a page needs it. */
export const refuseIfNeeded: CollectionBeforeDeleteHook = async ({ id, req }) => {
  const { key } = await req.payload.findByID({ collection: 'add-ons', id, req })
  const isOrdered = sql`${orders.addOns} @> ${JSON.stringify([key])}::jsonb`
  if (await database(req).$count(orders, isOrdered))
    throw new Refusal(409, `Orders refer to this add-on, ${WAY_OUT}`)

  const name = addOnReferenceName(key)
  const own = [`${name} price`, `${name} delivery`]
  const used = (await referencesInUse(req)).find((reference) => own.includes(reference))
  if (used) throw new Refusal(409, `A page or FAQ refers to {{${used}}}, ${WAY_OUT}`)
}
