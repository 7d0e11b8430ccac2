import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { artists, photos } from '../../../db-schema.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction, lockRow } from '../../../http/transaction.ts'
import { releaseFiles } from './own-files.ts'

/** Changes the photo on the site and in a pending draft, and publishes nothing else of the draft. */
export function setPhoto(outer: PayloadRequest, id: string, photo: string): Promise<void> {
  return inTransaction(outer, async (req) => {
    if (!(await lockRow(req, artists, id))) throw new Refusal(404, 'Artist not found')
    if (!(await lockRow(req, photos, photo))) throw new Refusal(404, 'Photo not found')

    // With a draft pending, the first reaches only the draft, so the second is for the public profile.
    await req.payload.update({ collection: 'artists', id, data: { photo }, depth: 0, req })
    await releaseFiles(req, 'photos', id, [photo])
    await database(req).update(artists).set({ photo }).where(eq(artists.id, id))
  })
}
