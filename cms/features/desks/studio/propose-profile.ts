import type { PayloadRequest } from 'payload'
import { artists } from '../../../db-schema.ts'
import { type Proposal, type StudioProfile, UNKNOWN_GENRE } from '../../../domain/desks/studio.ts'
import type { Seen } from '../../../domain/values/seen.ts'
import { Refusal } from '../../../http/refusal.ts'
import { changedElsewhere, refuseStale } from '../../../http/refuse-stale.ts'
import { inTransaction, lockRow } from '../../../http/transaction.ts'
import { mailAdmins } from '../../platform/mail/queue-mail.ts'
import { artistName } from '../../site/artists/artist-store.ts'
import { offeredNames } from '../../site/song-options/option-rows.ts'

export async function readProfile(req: PayloadRequest, id: string): Promise<StudioProfile> {
  const { name, bio, genres, specialties, _status } = await req.payload.findByID({
    collection: 'artists',
    id,
    draft: true,
    depth: 0,
    req,
  })
  const lists = { genres: genres ?? [], specialties: specialties ?? [] }
  const genreNames = await offeredNames(req, 'genres', lists.genres)
  return { id, name, bio: bio ?? '', ...lists, genreNames, pending: _status === 'draft' }
}

function inWords(profile: StudioProfile, field: keyof StudioProfile): unknown {
  if (field === 'genres') return profile.genres.map((genre) => profile.genreNames[genre]).join(', ')
  return field === 'specialties' ? profile.specialties.join(', ') : profile[field]
}

/** Saves a draft, which only staff can publish. The site keeps the profile that it has. */
export function proposeProfile(
  outer: PayloadRequest,
  id: string,
  { seen, ...proposal }: Partial<Proposal> & { seen?: Seen },
): Promise<StudioProfile> {
  return inTransaction(outer, async (req) => {
    await lockRow(req, artists, id)
    const profile = await readProfile(req, id)
    refuseStale(seen, profile, {
      wanted: proposal,
      explain: (field) => changedElsewhere(inWords(profile, field)),
    })
    if (Object.keys(proposal).length === 0) throw new Refusal(400, 'Nothing has been changed yet.')
    if (proposal.genres?.some((genre) => !Object.hasOwn(profile.genreNames, genre)))
      throw new Refusal(400, UNKNOWN_GENRE, { field: 'genres' })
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
