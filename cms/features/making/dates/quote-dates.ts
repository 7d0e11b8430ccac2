import type { PayloadRequest } from 'payload'
import { earliestDate } from '../../../domain/artists/earliest-date.ts'
import { suits } from '../../../domain/artists/rank-artists.ts'
import type { Schedule } from '../../../domain/artists/schedule.ts'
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
const REMEMBERED = 6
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

interface Variants {
  /** With each package, by its key, and without rush. */
  packages: (readonly [string, SongSought])[]
  /** None while rush is not on sale. */
  rushed: SongSought | undefined
}

function variantsOf(catalogue: Catalogue, choices: Choices, song: SongSought): Variants {
  function songWith(other: Choices, base = song): SongSought | undefined {
    const quote = quoteOrder(catalogue, other)
    return 'terms' in quote ? { ...base, terms: quote.terms } : undefined
  }
  const rush = catalogue.addOns.filter(({ kind }) => kind === 'rush').map(({ key }) => key)
  const addOns = choices.addOns.filter((key) => !rush.includes(key))
  const packages = catalogue.packages.flatMap(({ key }) => {
    const other = songWith({ package: key, addOns })
    return other ? [[key, other] as const] : []
  })
  const hurried = { ...song, approveLyrics: false, noHurry: false }
  const rushed = rush[0] ? songWith({ ...choices, addOns: [rush[0]] }, hurried) : undefined
  return { packages, rushed: song.terms.rush ? song : rushed }
}

/**
 * For each genre and language, artists who lately had room. No date is sooner than the usual one,
 * so while they still have it, a quote need not read anyone else. Their schedules are never kept.
 */
const hadRoom = new Map<string, string[]>()

async function diaryFor(
  req: PayloadRequest,
  song: SongSought,
  all: SongSought[],
  buyer: Buyer,
): Promise<Diary> {
  const chosen = idOf(song.artist)
  const style = `${song.genre} ${song.language ?? ''}`
  function keepers({ schedules, timeZone, now }: Diary, each: SongSought): Schedule[] {
    const date = earliestDate(schedules, wishFor(each, timeZone), now)
    return 'dueAt' in date && !date.later ? date.artists : []
  }
  const matched = (each: SongSought): SongSought => ({ ...each, artist: null })
  function isSettled(diary: Diary, each: SongSought): boolean {
    if (keepers(diary, each).length > 0) return true
    // A chosen artist's own date is known, so only those who could be sooner may be missing.
    return (
      Boolean(chosen) && (each.terms.rush || keepers(diary, matched(each)).length >= MAX_SOONER)
    )
  }

  const own = chosen ? [chosen] : []
  const few = [...own, ...(hadRoom.get(style) ?? [])]
  // A place that the buyer holds may be with anyone.
  if (few.length > 0 && !buyer.order) {
    const diary = await readDiary(req, { artistIds: few }, buyer)
    if (all.every((each) => isSettled(diary, each))) return diary
  }
  const diary = await readDiary(req, { genre: song.genre, artistIds: own }, buyer)
  const found = all.flatMap((each) => keepers(diary, matched(each)).slice(0, REMEMBERED))
  hadRoom.set(style, [...new Set(found.map(({ id }) => id))])
  return diary
}

/** The date for these choices, and from the same reading those for the other packages and for rush. */
export async function quoteDates(
  req: PayloadRequest,
  catalogue: Catalogue,
  choices: Choices,
  song: SongSought,
  buyer: Buyer,
): Promise<DeliveryDate> {
  const { packages: others, rushed } = variantsOf(catalogue, choices, song)
  const all = [song, ...others.map(([, other]) => other), ...(rushed ? [rushed] : [])]
  const diary = await diaryFor(req, song, all, buyer)
  async function dateOf(each: SongSought): Promise<PackageDate | Refusal> {
    const date = await findDate(req, diary, each)
    if (date instanceof Refusal) return date
    const sooner = date.later ? await soonerArtists(req, diary, each, date.dueAt) : []
    return { dueAt: new Date(date.dueAt).toJSON(), later: date.later, sooner }
  }

  const asked = await dateOf(song)
  if (asked instanceof Refusal) throw asked
  const packages: DeliveryDate['packages'] = {}
  for (const [key, other] of others) {
    const date = key === choices.package && !song.terms.rush ? asked : await dateOf(other)
    if (!(date instanceof Refusal)) packages[key] = date
  }
  const rush = rushed && (await dateOf(rushed))
  return { ...asked, packages, rushDueAt: !rush || rush instanceof Refusal ? null : rush.dueAt }
}
