import type { PayloadRequest } from 'payload'
import { artists } from '../../../db-schema.ts'
import type { Proposal, StudioProfile } from '../../../domain/desks/studio.ts'
import { inTransaction, lockRow } from '../../../http/transaction.ts'
import { mailAdmins } from '../../platform/mail/queue-mail.ts'
import { artistName } from '../../site/artists/artist-store.ts'

export async function readProfile(req: PayloadRequest, id: string): Promise<StudioProfile> {
  const { name, bio, genres, specialties, _status } = await req.payload.findByID({
    collection: 'artists',
    id,
    draft: true,
    depth: 0,
    req,
  })
  const lists = { genres: genres ?? [], specialties: specialties ?? [] }
  return { id, name, bio: bio ?? '', ...lists, pending: _status === 'draft' }
}

/** Saves a draft, which only staff can publish. The site keeps the profile that it has. */
export function proposeProfile(
  outer: PayloadRequest,
  id: string,
  proposal: Proposal,
): Promise<StudioProfile> {
  return inTransaction(outer, async (req) => {
    await lockRow(req, artists, id)
    const data = { ...proposal, _status: 'draft' as const }
    await req.payload.update({ collection: 'artists', id, data, draft: true, depth: 0, req })
    const heading = `${await artistName(req, id)} proposes changes to their profile`
    await mailAdmins(req, {
      kind: 'profile-proposal',
      subject: heading,
      heading,
      paragraphs: ['They wait as a draft. Read them, and publish them if you agree.'],
      action: { label: 'Open the draft', path: `/cms/collections/artists/${id}` },
    })
    return readProfile(req, id)
  })
}
