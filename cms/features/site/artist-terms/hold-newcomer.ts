import { and, eq, gt } from '@payloadcms/db-postgres/drizzle'
import type { CollectionAfterChangeHook, PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { artists, offers, orders, terms_acceptances, terms_versions } from '../../../db-schema.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { User } from '../../../payload-types.ts'
import { startTermsWait } from '../artists/terms-wait.ts'

/** The CMS sends a multipart form from a browser, where a program sends JSON to the same route. */
function isCmsForm({ headers }: PayloadRequest): boolean {
  const isForm = headers.get('content-type')?.startsWith('multipart/form-data') ?? false
  return isForm && headers.get('sec-fetch-site') === 'same-origin'
}

/** The profile is younger than the terms, and has neither been chosen, been offered work nor accepted them. */
async function isNewcomer(req: PayloadRequest, artistId: string): Promise<boolean> {
  const [younger] = await database(req)
    .select({ id: artists.id })
    .from(artists)
    .innerJoin(terms_versions, eq(terms_versions.version, 1))
    .where(and(eq(artists.id, artistId), gt(artists.createdAt, terms_versions.createdAt)))
  return (
    younger !== undefined &&
    !(await database(req).$count(orders, eq(orders.artist, artistId))) &&
    !(await database(req).$count(offers, eq(offers.artist, artistId))) &&
    !(await database(req).$count(terms_acceptances, eq(terms_acceptances.artist, artistId)))
  )
}

/**
 * A hook on users. A program that gives an artist a login knows nothing of the terms, and counts
 * on offers reaching them, so only a newcomer whom an admin invites in the CMS is held back.
 */
export const holdInvitedNewcomer: CollectionAfterChangeHook<User> = async (change) => {
  const { data, previousDoc, operation, req } = change
  const artistId = idOf(data.artist)
  const isLinkedNow = operation === 'create' || artistId !== idOf(previousDoc.artist)
  if (artistId && isLinkedNow && isCmsForm(req) && (await isNewcomer(req, artistId)))
    await startTermsWait(req, artistId)
}
