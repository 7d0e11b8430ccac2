import type { Catalogue } from '../catalogue/catalogue.ts'
import type { AppliedDiscount } from '../catalogue/discount.ts'
import { type Theme, themeOf } from '../catalogue/occasions.ts'
import { type ChosenArtist, type Quote, quoteOrder } from '../catalogue/quote.ts'
import { withKey } from '../catalogue/song-options.ts'
import type { Currency } from '../values/currencies.ts'
import { lyricsFirstProblem } from './lyrics-first.ts'
import type { OrderRequest } from './order-request.ts'

/** The names that an order was sold under. It keeps them, whatever staff rename or retire later. */
export interface SoldAs {
  theme: Theme
  genreName: string
  moodName: string | null
}

export interface Sale extends Quote {
  soldAs: SoldAs
  currency: Currency
  discount?: AppliedDiscount | null
}

const gone = (what: string): { refusal: string } => ({
  refusal: `This ${what} is no longer available. Please choose another.`,
})

/** Prices and names a request, or says why it cannot be sold. */
export function saleOf(
  catalogue: Catalogue,
  request: OrderRequest,
  artist?: ChosenArtist | null,
): Sale | { refusal: string } {
  const { orderDetails: brief } = request
  const occasion = withKey(catalogue.occasions, brief.occasion)
  const genre = withKey(catalogue.genres, brief.genre)
  const mood = withKey(catalogue.moods, brief.wishes?.mood)
  const quote = quoteOrder(catalogue, request, artist)
  if ('refusal' in quote) return quote
  if (!occasion) return gone('occasion')
  if (!genre) return gone('genre')
  if (brief.wishes?.mood && !mood) return gone('mood')
  const refusal = brief.approveLyrics && lyricsFirstProblem(catalogue, quote.terms.rush)
  if (refusal) return { refusal }
  const soldAs = { theme: themeOf(occasion), genreName: genre.name, moodName: mood?.name ?? null }
  return { ...quote, soldAs, currency: catalogue.currency }
}
