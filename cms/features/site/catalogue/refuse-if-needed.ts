import { sql } from '@payloadcms/db-postgres'
import type { CollectionBeforeDeleteHook } from 'payload'
import { database } from '../../../adapters/database.ts'
import { Refusal } from '../../../http/refusal.ts'
import { addOnReferenceName } from '../copy/references.ts'
import { referencesInUse } from './references-in-use.ts'

const WAY_OUT = 'so it cannot be deleted. Untick "On sale" to make it unavailable instead.'

/** An add-on stays for as long as an order or a page needs it. */
export const refuseIfNeeded: CollectionBeforeDeleteHook = async ({ id, req }) => {
  const { key } = await req.payload.findByID({ collection: 'add-ons', id, req })
  const { rows } = await database(req).execute(
    sql`select 1 from orders where add_ons @> ${JSON.stringify([key])}::jsonb limit 1`,
  )
  if (rows.length > 0) throw new Refusal(409, `Orders refer to this add-on, ${WAY_OUT}`)

  const name = addOnReferenceName(key)
  const own = [`${name} price`, `${name} delivery`]
  const used = (await referencesInUse(req)).find((reference) => own.includes(reference))
  if (used) throw new Refusal(409, `A page or FAQ refers to {{${used}}}, ${WAY_OUT}`)
}
