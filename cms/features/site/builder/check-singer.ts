import type { PayloadRequest } from 'payload'
import { languageChoices, obstacleTo, OWN_PROFILE } from '../../../domain/artists/artist-choices.ts'
import { isLanguage, languageName } from '../../../domain/artists/languages.ts'
import { UNKNOWN_LANGUAGE } from '../../../domain/artists/sings-in.ts'
import type { Brief } from '../../../domain/orders/order-request.ts'
import { Refusal } from '../../../http/refusal.ts'
import { profileOf } from '../artists/is-own-profile.ts'
import { currentRoster } from './roster.ts'

const ARTIST = { code: 'artist_unavailable', field: 'orderDetails.artistId' }
const LANGUAGE = { code: 'language_unavailable', field: 'orderDetails.language' }

/** Refuses an order from oneself, and a language that the chosen artist, or else the genre, lacks. */
export async function checkSinger(
  req: PayloadRequest,
  userId: string | null,
  { artistId, genre, language }: Pick<Brief, 'artistId' | 'genre' | 'language'>,
): Promise<void> {
  if (!artistId && !language) return
  const self = await profileOf(req, userId)
  const chosenId = artistId?.toLowerCase()
  if (chosenId && chosenId === self)
    throw new Refusal(
      400,
      `${OWN_PROFILE} Please choose another artist, or let us match you.`,
      ARTIST,
    )
  if (!language) return
  if (!isLanguage(language)) throw new Refusal(400, UNKNOWN_LANGUAGE, LANGUAGE)

  const roster = await currentRoster(req)
  if (chosenId) {
    const chosen = roster.artists.find(({ id }) => id === chosenId)
    const obstacle = chosen && obstacleTo(chosen, { language })
    if (obstacle)
      throw new Refusal(400, `${obstacle} Please choose another artist or language.`, ARTIST)
  } else if (!languageChoices(roster, genre, { self }).includes(language)) {
    const message = `No artist in this style can sing in ${languageName(language)} just now. Please choose another language or style.`
    throw new Refusal(400, message, LANGUAGE)
  }
}
