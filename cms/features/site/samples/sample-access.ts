import type { Access, PayloadRequest } from 'payload'
import { editors } from '../../../access/rules.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { Refusal } from '../../../http/refusal.ts'
import { PUBLIC_SAMPLES } from './public-samples.ts'

/** Given a filter, Payload would refuse a removed file with a 403, and all while the database is down. */
export const mayReadSample: Access = ({ req, isReadingStaticFile }) =>
  isReadingStaticFile || editors({ req }) || PUBLIC_SAMPLES

/** Runs before a sample's file is sent. Without the database, the site's songs go on playing. */
export async function refuseHiddenFile(
  req: PayloadRequest,
  { params }: { params: { filename: string } },
): Promise<void> {
  if (editors({ req })) return
  const own = idOf(req.user?.artist)
  const where = {
    filename: { equals: params.filename },
    'artist._status': { equals: 'draft' },
    ...(own && { artist: { not_equals: own } }),
  }
  const hidden = await req.payload.count({ collection: 'samples', where, req }).catch(() => null)
  if (hidden?.totalDocs) throw new Refusal(404, 'Not found')
}
