import { sql } from '@payloadcms/db-postgres'
import type { CollectionBeforeDeleteHook } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import { productReferenceName } from '../../../domain/site/reference-names.ts'
import { Refusal } from '../../../http/refusal.ts'
import { referencesInUse } from './references-in-use.ts'

const WAY_OUT = 'so it cannot be deleted. Untick "On sale" to make it unavailable instead.'

const FACTS = ['name', 'price', 'delivery', 'revisions', 'length']

/** A package or an add-on stays for as long as an order or a page needs it. */
export const refuseIfNeeded: CollectionBeforeDeleteHook = async ({ collection, id, req }) => {
  const slug = collection.slug as 'packages' | 'add-ons'
  const { key } = await req.payload.findByID({ collection: slug, id, req })
  const [noun, isOrdered] =
    slug === 'packages'
      ? ['package', sql`${orders.package} = ${key}`]
      : ['add-on', sql`${orders.addOns} @> ${JSON.stringify([key])}::jsonb`]
  if (await database(req).$count(orders, isOrdered))
    throw new Refusal(409, `Orders refer to this ${noun}, ${WAY_OUT}`)

  const own = FACTS.map((fact) => `${productReferenceName(key)} ${fact}`)
  const used = (await referencesInUse(req)).find((reference) => own.includes(reference))
  if (used) throw new Refusal(409, `A page or FAQ refers to {{${used}}}, ${WAY_OUT}`)
}
