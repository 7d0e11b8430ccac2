import { settings } from '../../../adapters/settings.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { PersonalData } from '../../../http/personal-data.ts'
import { dropAllWaiting, samplesOf } from './own-files.ts'
import { newestProfile, saveDraft, withLockedProfile } from './profile-draft.ts'
import { readRates } from './rates.ts'

/** The profile is the shop's page and outlasts the login. Files that were never published do not. */
export const profileData: PersonalData = {
  async collect(req, user) {
    const id = idOf(user.artist)
    if (!id) return {}
    const { name, bio, genres, languages, specialties, photoUrl } = await newestProfile(req, id)
    const rates = await readRates(req, id)
    const samples = (await samplesOf(req, id)).map(({ title, state, track }) => ({
      title,
      state,
      link: settings().shopUrl + track.url,
    }))
    const words = { name, bio, genres, languages, specialties }
    const money = { own_share_percent: rates?.share, surcharge_cents: rates?.surcharge }
    return { artistProfile: { ...words, photo: photoUrl, samples, ...money } }
  },

  async erase(outer, user) {
    const id = idOf(user.artist)
    if (!id) return
    await withLockedProfile(outer, id, async (req, { request, photo }) => {
      await dropAllWaiting(req, id)
      if (!request) return
      // Deleting a waiting photo has emptied the draft's, so the public one takes its place again.
      const shown = await req.payload.findByID({ collection: 'artists', id, depth: 0, req })
      await saveDraft(req, id, { request: null, ...(photo && { photo: idOf(shown.photo) }) })
    })
  },
}
