import { HttpError } from '../../../cms/browser/http.ts'
import { useQuery } from '../../../cms/browser/use-query.ts'
import type { Catalogue } from '../../../cms/domain/catalogue/catalogue.ts'
import type { OrderTerms } from '../../../cms/domain/catalogue/quote.ts'
import type { DeliveryDate, SoonerArtist } from '../../../cms/domain/orders/delivery-date.ts'
import type { DraftChoices } from '../../../cms/domain/orders/draft.ts'
import { neededByProblem } from '../../../cms/domain/orders/needed-by.ts'
import { noHurryDate, type WhyLater } from '../../../cms/domain/orders/no-hurry.ts'
import { deviceTimeZone } from '../../../cms/domain/values/time-zone.ts'
import { $draft } from '../../client/draft-store.ts'

export interface ShownDate {
  dueAt: Date
  why: WhyLater
  sooner: SoonerArtist[]
}

export interface Dates {
  /** Null until the shop has named a date for the present choices. The builder never guesses one. */
  of(packageKey: string, terms: OrderTerms, noHurry?: boolean): ShownDate | null
  noRush: boolean
  failed: boolean
  /** The chosen artist has no place left, as when other buyers' checkouts hold the last ones. */
  artistIsFull: boolean
  reload(): void
}

export function unhurriedDate(terms: OrderTerms, neededBy: string): Date | null {
  if (terms.rush || neededByProblem(neededBy, Date.now())) return null
  return noHurryDate(terms, neededBy, deviceTimeZone() ?? 'UTC')
}

/** One answer has the dates of every package and of rush, so choosing among those needs no wait. */
export function useDates(choices: DraftChoices, catalogue: Catalogue, isReady: boolean): Dates {
  const search = new URLSearchParams({
    package: catalogue.packages[0]?.key ?? '',
    genre: choices.genre ?? '',
    artistId: choices.artistId ?? '',
    language: choices.language,
    approveLyrics: `${choices.approveLyrics && catalogue.lyricsFirst}`,
    draftId: (choices.genre && $draft.get()?.id) ?? '',
  })
  const query = useQuery<DeliveryDate>(isReady ? `/api/delivery-date?${search}` : null)
  const { data, failed, error, reload } = query
  const answer = query.current && !failed ? data : undefined

  function of(key: string, terms: OrderTerms, noHurry = choices.noHurry): ShownDate | null {
    const date = answer?.packages[key]
    if (terms.rush)
      return answer?.rushDueAt ? { dueAt: new Date(answer.rushDueAt), why: null, sooner: [] } : null
    if (!date) return null
    const dueAt = new Date(date.dueAt)
    const asked = noHurry && unhurriedDate(terms, choices.neededBy)
    if (asked && asked >= dueAt) return { dueAt: asked, why: 'no-hurry', sooner: [] }
    return { dueAt, why: date.later ? 'booked' : null, sooner: date.sooner }
  }
  const artistIsFull =
    error instanceof HttpError && error.problems[0]?.code === 'artist_unavailable'
  return { of, noRush: data?.rushDueAt === null, failed, artistIsFull, reload }
}
