import { idOf } from '../../../domain/values/id-of.ts'
import type { PersonalData } from '../../../http/personal-data.ts'
import { readLines } from './ledger.ts'

/** The ledger is the shop's books and belongs to the profile, so it outlasts the artist's login. */
export const earningsData: PersonalData = {
  async collect(req, user) {
    const artistId = idOf(user.artist)
    return artistId ? { earnings: await readLines(req, { artistId }) } : {}
  },
}
