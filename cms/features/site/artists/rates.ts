import { integer, pgTable, uuid } from '@payloadcms/db-postgres/drizzle/pg-core'

/** Outside the profile, whose versions an editor could restore. */
export const artistRates = pgTable('artist_rates', {
  artistId: uuid('artist_id').primaryKey(),
  share: integer('share'),
  surcharge: integer('surcharge').notNull().default(0),
})
