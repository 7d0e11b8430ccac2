import type { PayloadRequest } from 'payload'
import { languageName } from '../../../domain/artists/languages.ts'
import {
  missingFrom,
  type Proposal,
  type StudioProfile,
  UNKNOWN_GENRE,
} from '../../../domain/desks/studio.ts'
import type { Seen } from '../../../domain/values/seen.ts'
import { Refusal } from '../../../http/refusal.ts'
import { changedElsewhere, refuseStale } from '../../../http/refuse-stale.ts'
import type { Artist } from '../../../payload-types.ts'
import { mailAdmins } from '../../platform/mail/queue-mail.ts'
import { artistName } from '../../site/artists/artist-store.ts'
import { saveArtistsChanges, withLockedProfile } from '../../site/artists/profile-draft.ts'
import { proposalMail } from '../../site/artists/profile-mails.ts'
import { describeProfile, readProfile } from './read-profile.ts'

type Edit = Partial<Proposal> & { seen?: Seen }

function inWords(profile: StudioProfile, field: keyof StudioProfile): unknown {
  if (field === 'genres') return profile.genres.map((genre) => profile.genreNames[genre]).join(', ')
  if (field === 'languages') return profile.languages.map(languageName).join(', ')
  return field === 'specialties' ? profile.specialties.join(', ') : profile[field]
}

function checkWords(profile: StudioProfile, words: Partial<Proposal>, seen?: Seen): void {
  refuseStale(seen, profile, {
    wanted: words,
    explain: (field) => changedElsewhere(inWords(profile, field)),
  })
  if (words.genres?.some((genre) => !Object.hasOwn(profile.genreNames, genre)))
    throw new Refusal(400, UNKNOWN_GENRE, { field: 'genres' })
}

async function send(req: PayloadRequest, draft: Artist, words: Partial<Proposal>): Promise<void> {
  await saveArtistsChanges(req, draft, words, { sentAt: new Date().toISOString(), note: null })
  const name = await artistName(req, draft.id)
  await mailAdmins(req, proposalMail(draft.id, name, Boolean(draft.onSite)))
}

/** Saves a step of the work, and tells nobody. */
export function saveProfile(
  outer: PayloadRequest,
  id: string,
  { seen, capacityChecked, ...words }: Edit & { capacityChecked?: boolean },
): Promise<StudioProfile> {
  return withLockedProfile(outer, id, async (req, draft) => {
    checkWords(await describeProfile(req, draft), words, seen)
    if (capacityChecked || Object.keys(words).length > 0)
      await saveArtistsChanges(req, draft, words, capacityChecked ? { capacityChecked } : {})
    return readProfile(req, id)
  })
}

/** Saves and sends at once. The site keeps the profile that it has until staff publish. */
export function proposeProfile(
  outer: PayloadRequest,
  id: string,
  { seen, ...words }: Edit,
): Promise<StudioProfile> {
  return withLockedProfile(outer, id, async (req, draft) => {
    const profile = await describeProfile(req, draft)
    checkWords(profile, words, seen)
    if (
      Object.keys(words).length > 0 ||
      profile.review === 'unsent' ||
      profile.review === 'returned'
    )
      await send(req, draft, words)
    else if (!draft.request?.sentAt) throw new Refusal(400, 'Nothing has been changed yet.')
    return readProfile(req, id)
  })
}

/** Sends what has been saved. Staff are told once, however often it is pressed. */
export function sendProfile(outer: PayloadRequest, id: string): Promise<StudioProfile> {
  return withLockedProfile(outer, id, async (req, draft) => {
    const profile = await describeProfile(req, draft)
    const missing = profile.onSite ? null : missingFrom(profile)
    if (missing) throw new Refusal(400, missing)
    if (profile.onSite && profile.review === 'none')
      throw new Refusal(409, 'Everything is published, so there is nothing to send.')
    if (!draft.request?.sentAt) await send(req, draft, {})
    return readProfile(req, id)
  })
}
