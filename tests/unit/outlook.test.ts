import { expect, test } from 'vitest'
import { lastOrderDay } from '../../cms/domain/artists/last-order-day.ts'
import { type Bookings, outlookOf } from '../../cms/domain/artists/outlook.ts'
import type { Schedule } from '../../cms/domain/artists/schedule.ts'
import { spanOfDays } from '../../cms/domain/artists/span-of-days.ts'
import { weekLoad } from '../../cms/domain/desks/capacity.ts'
import { fillOrderBy } from '../../cms/domain/site/order-by.ts'
import { listReferences } from '../../cms/features/site/copy/references.ts'
import { renderRichText } from '../../cms/features/site/copy/render-rich-text.ts'
import { newShop } from '../support/built-site.ts'

const DAY = 86_400_000
const now = Date.parse('2027-01-10T12:00Z')
const { brand, catalogue: sold } = newShop()
const rush = { key: 'rush', kind: 'rush', price: 1, deliveryHours: { min: 24, max: 48 } }
const genres = ['Pop', 'Rock', 'Folk'].map((name) => ({ key: name, name }))
const catalogue = { ...sold, addOns: [rush], genres } as typeof sold

function artist(genre: string, facts: Partial<Schedule> = {}): Schedule {
  const idle = { queueLimit: null, queued: 0, songsPerWeek: 7, away: [], work: [] }
  const past = { rating: null, lastDeliveredAt: null, lastOfferedAt: null }
  const who = { id: genre, genres: [genre], languages: [], orderable: true, hasLogin: true }
  return { ...who, ...idle, ...past, ...facts }
}
/** A song is due on each of so many days. */
const booked = (days: number) => ({
  work: Array.from({ length: days }, (_, day) => ({
    dueAt: now + (day + 1) * DAY,
    since: now,
    hasSpare: false,
  })),
})
const awayFor = (from: string, to: string) => ({ away: [spanOfDays({ from, to }, 'UTC')] })
const shop = (...schedules): Bookings => ({ schedules, catalogue, timeZone: 'UTC', now })

async function wording(bookings: Bookings) {
  const references = listReferences(brand, catalogue, catalogue.packages, await outlookOf(bookings))
  return [references.get('delivery range'), references.get('rush delivery')]
}

test('pages keep their wording while there is room, and a genre that nobody plays changes nothing', async () => {
  expect(await wording(shop(artist('Pop'), artist('Rock')))).toEqual(['5-7 days', '24-48 hours'])
})

test('one full genre is named beside the usual times', async () => {
  expect(await wording(shop(artist('Pop'), artist('Rock'), artist('Folk', booked(10))))).toEqual([
    '5-7 days (longer for Folk just now)',
    '24-48 hours (not available for Folk just now)',
  ])
})

test('a full shop shows the days that it can keep, and no rush', async () => {
  const full = shop(artist('Pop', booked(10)), artist('Rock', booked(20)))
  expect(await wording(full)).toEqual(['14-24 days', '24-48 hours (not available just now)'])
  expect((await outlookOf(full)).artistWeeks).toEqual({ Pop: 2, Rock: 4 })
})

test('the last day to order allows for promised work and time away', () => {
  const last = (...schedules) => lastOrderDay(shop(...schedules), '2027-02-14')
  expect(last(artist('Pop', booked(20)))).toEqual({ day: '2027-02-07', except: [] })
  expect(last(artist('Pop', awayFor('2027-02-01', '2027-02-20')))?.day).toBe('2027-01-26')
  expect(last(artist('Pop', booked(40)))).toBeNull()
  expect(last(artist('Pop'), artist('Rock'), artist('Folk', booked(40)))?.except).toEqual(['Folk'])
})

test('a day that cannot be met takes its sentence, or its paragraph, with it', () => {
  const text = 'Love is near. {{Order in time for 2027-02-14}} to be sure. We sing.'
  expect(fillOrderBy(text, () => ({ day: '2027-02-09', except: ['Folk'] }))).toBe(
    'Love is near. Order by February 9 (except Folk) to be sure. We sing.',
  )
  expect(fillOrderBy(text, () => null)).toBe('Love is near. We sing.')
  expect(fillOrderBy('{{order in time for 2027-02-14}}', () => null)).toBe(
    'We cannot promise songs for February 14 now',
  )
  const paragraph = (words) => ({ type: 'paragraph', children: [{ type: 'text', text: words }] })
  const root = { type: 'root', children: [paragraph(text), paragraph('Hello')] }
  const fill = Object.assign((words) => words, { isOutdated: (words) => words === text })
  expect(renderRichText({ root }, fill).html).toBe('<p>Hello</p>')
})

test('an artist of several genres counts once in the total', () => {
  const schedules = [artist('Pop', { genres: ['Pop', 'Rock'] }), artist('Folk')]
  const due = [{ artistId: 'Pop', genre: 'Rock', dueAt: now }]
  const load = (genre?: string) =>
    weekLoad(schedules, due, { from: now, until: now + 7 * DAY }, genre)
  expect([load(), load('Rock'), load('Pop')]).toEqual([
    { promised: 1, capacity: 14 },
    { promised: 1, capacity: 7 },
    { promised: 0, capacity: 6 },
  ])
})

test("days away begin and end on the shop's clocks, also when those change", () => {
  expect(spanOfDays({ from: '2027-03-13', to: '2027-03-14' }, 'America/New_York')).toEqual({
    from: Date.parse('2027-03-13T05:00Z'),
    until: Date.parse('2027-03-15T04:00Z'),
  })
})
