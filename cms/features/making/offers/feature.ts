import { eq } from '@payloadcms/db-postgres/drizzle'
import type { CollectionBeforeDeleteHook } from 'payload'
import { database } from '../../../adapters/database.ts'
import { offers } from '../../../db-schema.ts'
import type { Feature } from '../../../http/feature.ts'
import { artistWorkData, reportLeftProfile } from './lost-login.ts'
import { Offers } from './offers.ts'
import { heartbeatJob } from './give-back-downtime.ts'

/** A profile can go once no order is with it. What they once declined stays in each order's history. */
const dropOffersOfArtist: CollectionBeforeDeleteHook = async ({ id, req }) => {
  await database(req)
    .delete(offers)
    .where(eq(offers.artist, String(id)))
}

/** Which artists an order has been with, and who should be asked next. */
export const offersFeature: Feature = {
  collections: [Offers],
  hooks: {
    artists: { beforeDelete: [dropOffersOfArtist] },
    users: { afterChange: [reportLeftProfile] },
  },
  jobs: [heartbeatJob],
  personalData: artistWorkData,
}
