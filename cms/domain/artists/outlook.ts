import type { Catalogue, Package } from '../catalogue/catalogue.ts'
import { OTHER } from '../catalogue/song-options.ts'
import type { Outlook } from '../site/outlook.ts'
import { DAY_MS } from '../values/plain-days.ts'
import type { Range } from '../values/range.ts'
import { earliestDate, type Wish } from './earliest-date.ts'
import { suits } from './rank-artists.ts'
import type { Schedule } from './schedule.ts'

/** What the pages' promises are worked out from. */
export interface Bookings {
  schedules: Schedule[]
  catalogue: Pick<Catalogue, 'packages' | 'addOns' | 'genres'>
  timeZone: string
  now: number
}

/** With a thousand artists the outlook takes a tenth of a second. This lets visitors be served meanwhile. */
type Pause = () => Promise<void>

export function wishFor({ deliveryDays }: Package, genre: string, timeZone: string): Wish {
  const deliveryHours = { min: deliveryDays.min * 24, max: deliveryDays.max * 24 }
  return { genre, deliveryHours, rush: false, timeZone }
}

/** A genre that no artist plays is left to the shop, and says nothing about how busy they are. */
export function playedGenres({ schedules, catalogue }: Bookings): Catalogue['genres'] {
  const deliveryHours = { min: 0, max: 0 }
  return catalogue.genres.filter(
    ({ key: genre }) =>
      genre !== OTHER && schedules.some((schedule) => suits(schedule, { genre, deliveryHours })),
  )
}

/** Null while the usual range holds. Infinity where every queue is full, so that no date is known. */
function daysIfLater(schedules: Schedule[], wish: Wish, now: number): number | null {
  const date = earliestDate(schedules, wish, now)
  if ('refusal' in date) return date.refusal === 'full' ? Infinity : null
  return date.later ? Math.ceil((date.dueAt - now) / DAY_MS) : null
}

/** The usual range stands while most genres keep it, and the rest are named beside it. */
async function packageOutlook(
  bookings: Bookings,
  pack: Package,
  pause?: Pause,
): Promise<Outlook['packages'][string]> {
  const { schedules, timeZone, now } = bookings
  const genres: { name: string; days: number | null }[] = []
  for (const { key, name } of playedGenres(bookings)) {
    await pause?.()
    genres.push({ name, days: daysIfLater(schedules, wishFor(pack, key, timeZone), now) })
  }
  const late = genres.filter(({ days }) => days !== null)
  const known = late.flatMap(({ days }) => (days && days < Infinity ? days : []))
  const isMostlyLate = known.length > 0 && late.length * 2 >= genres.length
  if (!isMostlyLate) return { days: null, slowGenres: late.map(({ name }) => name) }
  const min = late.length < genres.length ? pack.deliveryDays.min : Math.min(...known)
  return {
    days: { min, max: Math.max(...known) },
    slowGenres: late.filter(({ days }) => days === Infinity).map(({ name }) => name),
  }
}

function rushOutlook(bookings: Bookings, deliveryHours: Range): Outlook['rush'] {
  const { schedules, timeZone, now } = bookings
  const isRefused = (genre: string, artistId?: string): boolean =>
    'refusal' in
    earliestDate(schedules, { genre, artistId, deliveryHours, rush: true, timeZone }, now)
  const genres = playedGenres(bookings)
  const without = genres.filter(({ key }) => isRefused(key)).map(({ name }) => name)
  const soldOut =
    genres.length > 0
      ? without.length === genres.length
      : schedules.every(({ id }) => isRefused(OTHER, id))
  return { soldOut, notFor: soldOut ? [] : without }
}

/** In whole weeks, so that an artist's page does not change with each of their orders. */
async function busyArtists(
  { schedules, catalogue, timeZone, now }: Bookings,
  pause?: Pause,
): Promise<Outlook['artistWeeks']> {
  const weeks: Outlook['artistWeeks'] = {}
  for (const [index, schedule] of schedules.entries()) {
    if (index % 50 === 0) await pause?.()
    const days = catalogue.packages.map((pack) =>
      daysIfLater([schedule], { ...wishFor(pack, OTHER, timeZone), artistId: schedule.id }, now),
    )
    // A full queue already shows as unavailable.
    if (days.every((each) => each === null || each === Infinity)) continue
    const all = catalogue.packages.map((pack, index) => days[index] ?? pack.deliveryDays.max)
    weeks[schedule.id] = Math.ceil(Math.max(...all) / 7)
  }
  return weeks
}

/** Where the catalogue's delivery times cannot be kept just now, by the rule that checkout uses. */
export async function outlookOf(bookings: Bookings, pause?: Pause): Promise<Outlook> {
  const { packages, addOns } = bookings.catalogue
  const rushHours = addOns.find(({ kind }) => kind === 'rush')?.deliveryHours
  const byKey: Outlook['packages'] = {}
  for (const pack of packages) byKey[pack.key] = await packageOutlook(bookings, pack, pause)
  return {
    packages: byKey,
    rush: rushHours ? rushOutlook(bookings, rushHours) : { soldOut: false, notFor: [] },
    artistWeeks: await busyArtists(bookings, pause),
  }
}
