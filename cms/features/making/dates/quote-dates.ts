import type { PayloadRequest } from 'payload'
import { earliestDate } from '../../../domain/artists/earliest-date.ts'
import { suits } from '../../../domain/artists/rank-artists.ts'
import type { Catalogue } from '../../../domain/catalogue/catalogue.ts'
import { type Choices, quoteOrder } from '../../../domain/catalogue/quote.ts'
import type {
  DeliveryDate,
  PackageDate,
  SoonerArtist,
} from '../../../domain/orders/delivery-date.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { endOfDay } from '../../../domain/values/end-of-day.ts'
import { plainDay } from '../../../domain/values/moment.ts'
import { Refusal } from '../../../http/refusal.ts'
import { currentRoster } from '../../site/builder/roster.ts'
import { type Buyer, type Diary, readDiary } from './diary.ts'
import { findDate } from './find-date.ts'
import { type SongSought, wishFor } from './song-sought.ts'

const MAX_SOONER = 3
const DAY_MS = 24 * 3_600_000

/** Artists of the genre whom the buyer could choose, to have the song on an earlier day. */
async function soonerArtists(
  req: PayloadRequest,
  { schedules, timeZone, now }: Diary,
  song: SongSought,
  than: number,
): Promise<SoonerArtist[]> {
  const wish = wishFor(song, timeZone)
  const zone = song.timeZone ?? timeZone
  const dayBefore = endOfDay(plainDay(new Date(than - DAY_MS), zone), zone).getTime()
  // A match has the soonest date of all who have a login, so only the others could beat it.
  const others = schedules.filter((each) => wish.artistId || !each.hasLogin)
  let left = others.filter((each) => suits({ ...each, hasLogin: true }, wish))
  const sooner: SoonerArtist[] = []
  while (sooner.length < MAX_SOONER) {
    const choosable = left.map((each) => ({ ...each, hasLogin: true }))
    const date = earliestDate(choosable, { ...wish, artistId: null }, now)
    if (!('dueAt' in date) || date.dueAt > dayBefore) break
    const ids = new Set(date.artists.map(({ id }) => id))
    const listed = (await currentRoster(req)).artists.filter(({ id }) => ids.has(id))
    sooner.push(...listed.map((artist) => ({ ...artist, dueAt: new Date(date.dueAt).toJSON() })))
    left = left.filter(({ id }) => !ids.has(id))
  }
  return sooner.slice(0, MAX_SOONER)
}

async function packageDate(
  req: PayloadRequest,
  diary: Diary,
  song: SongSought,
): Promise<PackageDate | Refusal> {
  const date = await findDate(req, diary, song)
  if (date instanceof Refusal) return date
  const sooner = date.later ? await soonerArtists(req, diary, song, date.dueAt) : []
  return { dueAt: new Date(date.dueAt).toJSON(), later: date.later, sooner }
}

/** The date for these choices, and from the same reading those for the other packages and for rush. */
export async function quoteDates(
  req: PayloadRequest,
  catalogue: Catalogue,
  choices: Choices,
  song: SongSought,
  buyer: Buyer,
): Promise<DeliveryDate> {
  const chosen = idOf(song.artist)
  const diary = await readDiary(
    req,
    { genre: song.genre, artistIds: chosen ? [chosen] : [] },
    buyer,
  )
  const asked = await packageDate(req, diary, song)
  if (asked instanceof Refusal) throw asked

  async function dateWith(other: Choices, base = song): Promise<PackageDate | null> {
    const quote = quoteOrder(catalogue, other)
    if ('refusal' in quote) return null
    const date = await packageDate(req, diary, { ...base, terms: quote.terms })
    return date instanceof Refusal ? null : date
  }
  const rush = catalogue.addOns.filter(({ kind }) => kind === 'rush').map(({ key }) => key)
  const addOns = choices.addOns.filter((key) => !rush.includes(key))
  const packages: DeliveryDate['packages'] = {}
  for (const { key } of catalogue.packages) {
    const isAsked = key === choices.package && !song.terms.rush
    const date = isAsked ? asked : await dateWith({ package: key, addOns })
    if (date) packages[key] = date
  }
  const hurried = { ...song, approveLyrics: false, noHurry: false }
  const rushed = song.terms.rush
    ? asked
    : rush[0] && (await dateWith({ ...choices, addOns: [rush[0]] }, hurried))
  return { ...asked, packages, rushDueAt: rushed ? rushed.dueAt : null }
}
