import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { earliestDate, type KeptDate, type Wish } from '../../cms/domain/artists/earliest-date.ts'
import { inOfferOrder, rankArtists } from '../../cms/domain/artists/rank-artists.ts'
import { type Schedule, songsAtRisk } from '../../cms/domain/artists/schedule.ts'
import { afterWorking, workingTime } from '../../cms/domain/artists/working-time.ts'
import { mayAskAgain, offerEnd } from '../../cms/domain/making/offer.ts'
import { byCapacity, byRating } from '../bench/peak/rules.ts'
import { simulatePeak } from '../bench/peak/simulate.ts'

const NOW = Date.parse('2027-02-01T12:00:00Z')
const day = (days: number) => NOW + days * 24 * 3_600_000
const song = (days: number, since = NOW) => ({ dueAt: day(days), since, hasSpare: false })

function artist(id: string, facts: Partial<Schedule> = {}): Schedule {
  return {
    ...{ id, rating: null, genres: ['pop'], languages: [], orderable: true, hasLogin: true },
    ...{ queueLimit: null, queued: facts.work?.length ?? 0, songsPerWeek: null, away: [] },
    ...{ work: [], lastDeliveredAt: null, lastOfferedAt: null, ...facts },
  }
}

const basic = { genre: 'pop', deliveryHours: { min: 120, max: 168 }, rush: false, timeZone: 'UTC' }
const rush = { ...basic, deliveryHours: { min: 24, max: 48 }, rush: true }
const ids = (schedules: Schedule[]) => schedules.map(({ id }) => id)

function quote(schedules: Schedule[], wish: Wish = basic) {
  const date = earliestDate(schedules, wish, NOW)
  return 'refusal' in date ? date.refusal : [new Date(date.dueAt).toJSON(), ...ids(date.artists)]
}

test("the package's date is promised until the week is full, and then a later one", () => {
  const two = (work) => [artist('ada', { songsPerWeek: 2, work })]
  expect(quote(two([song(7)]))).toEqual(['2027-02-08T12:00:00.000Z', 'ada'])
  // The third song is done after ten and a half days, and has two to spare.
  expect(quote(two([song(7), song(7)]))).toEqual(['2027-02-14T23:59:59.000Z', 'ada'])
  expect(quote([...two([song(7), song(7)]), artist('bo')])).toEqual([
    '2027-02-08T12:00:00.000Z',
    'bo',
  ])
})

test('work that is due much later is no obstacle, and work under way counts for what is left', () => {
  const weekly = (work) => artist('ada', { songsPerWeek: 1, work })
  expect(quote([weekly([song(30)])])[0]).toBe('2027-02-08T12:00:00.000Z')
  expect(quote([weekly([song(1, day(-6))])])[0]).toBe('2027-02-11T23:59:59.000Z')
  expect(songsAtRisk(weekly([song(1, day(-6))]), NOW)).toEqual([])
  expect(songsAtRisk(weekly([song(1, day(-5))]), NOW)).toHaveLength(1)
})

test('rush is sold only if someone who plays the genre can make it, without making another late', () => {
  const others = [artist('rocker', { genres: ['rock'] }), artist('slow', { songsPerWeek: 3 })]
  expect(quote(others, rush)).toBe('rush')
  const daily = (work) => [...others, artist('ada', { songsPerWeek: 7, work })]
  expect(quote(daily([song(2), song(2)]), rush)).toBe('rush')
  expect(quote(daily([song(3), song(3)]), rush)).toEqual(['2027-02-03T12:00:00.000Z', 'ada'])
})

test('time away moves the date of an unlimited artist too, and stops the clock of an offer', () => {
  const away = [{ from: day(-1), until: day(10) }]
  expect(quote([artist('ada', { away })])[0]).toBe('2027-02-18T23:59:59.000Z')
  expect(quote([artist('ada', { away })], rush)).toBe('rush')
  const ends = [17, 12, 3].map((due) => offerEnd(basic, day(due), away, NOW))
  expect(ends, 'while another could still make it').toEqual([day(11), day(7), day(1)])
})

test('a quicker package is never promised for a later day than a slower one', () => {
  for (const songsPerWeek of [1, 2, 3, 5]) {
    for (let songs = 0; songs < 6; songs++) {
      const ada = artist('ada', { songsPerWeek, work: Array(songs).fill(song(3)) })
      const days = [72, 120, 168].map((max) =>
        quote([ada], { ...basic, deliveryHours: { min: max - 48, max } })[0].slice(0, 10),
      )
      expect(days).toEqual(days.toSorted())
    }
  }
})

test('a refusal names its cause', () => {
  const full = artist('ada', { queueLimit: 1, queued: 1, languages: ['es'] })
  expect(quote([full])).toBe('full')
  expect(quote([full], { ...basic, language: 'fr' })).toBe('nobody')
  expect(quote([artist('ada', { hasLogin: false })])).toBe('nobody')
  expect(quote([artist('ada', { hasLogin: false })], { ...basic, artistId: 'ada' })[1]).toBe('ada')
  expect(quote([artist('ada', { orderable: false })], { ...basic, artistId: 'ada' })).toBe('nobody')
})

test('waiting for the buyer, and their own later day, move the date without calling it later', () => {
  const date = (more) => earliestDate([artist('ada')], { ...basic, ...more }, NOW)
  expect(date({ waitHours: 48 })).toMatchObject({ dueAt: day(9), later: false })
  expect(date({ notBefore: day(30) })).toMatchObject({ dueAt: day(30), later: false })
  expect(date({ notBefore: day(2) })).toMatchObject({ dueAt: day(7) })
})

test('work is spread with rating as a weight, and a newcomer gets a share', () => {
  const artists = [5, 4, null].map((rating) => artist(`${rating}`, { rating }))
  for (let order = 0; order < 90; order++) inOfferOrder(artists, NOW)[0].queued++
  expect(artists.map(({ queued }) => queued)).toEqual([36, 24, 30])

  // In a quiet shop each song is delivered before the next is ordered.
  const quiet = artists.map((each) => ({ ...each, queued: 0 }))
  const asked = [1, 2, 3].map((days) => {
    const [first] = inOfferOrder(quiet, day(days))
    first.lastOfferedAt = day(days)
    return first.id
  })
  expect(asked).toEqual(['5', 'null', '4'])
})

test('a promised order goes to who can finish in time, and never at the cost of another', () => {
  const { inTime, late } = rankArtists(
    [
      artist('tight', { rating: 5, songsPerWeek: 2, work: [song(7), song(7)] }),
      artist('slow', { rating: 5, songsPerWeek: 1 }),
      artist('quick', { rating: 3, songsPerWeek: 7, work: [song(7)] }),
    ],
    { ...basic, dueAt: day(4) },
    NOW,
  )
  expect([ids(inTime), ids(late)]).toEqual([['quick'], ['slow']])
})

test('silence bars an artist for a while, and a no for good', () => {
  const lapsed = { artist: 'ada', state: 'expired', expiresAt: new Date(NOW).toJSON() } as const
  const asked = (offers, days) => mayAskAgain(offers, 'ada', basic, day(days))
  expect([asked([lapsed], 0.9), asked([lapsed], 1)]).toEqual([false, true])
  expect([asked([lapsed, lapsed], 1.9), asked([lapsed, lapsed], 2)]).toEqual([false, true])
  expect(asked([{ ...lapsed, state: 'declined' }], 100)).toBe(false)
})

const hours = (max: number) => fc.integer({ min: 0, max }).map((count) => count * 3_600_000)
const spans = fc.array(
  fc
    .tuple(hours(600), hours(240))
    .map(([from, length]) => ({ from: NOW + from, until: NOW + from + length })),
  { maxLength: 4 },
)

test('working time and its end agree, however the times away overlap', () => {
  const agree = fc.property(spans, hours(900), (away, length) => {
    expect(workingTime(away, { from: NOW, until: afterWorking(away, NOW, length) })).toBe(length)
  })
  fc.assert(agree, { seed: 1 })
})

test('no run of sales puts a song at risk', () => {
  const wishes = fc.array(fc.constantFrom(basic, rush, { ...basic, notBefore: day(20) }))
  const safe = fc.property(fc.integer({ min: 1, max: 20 }), spans, wishes, (rate, away, sales) => {
    const ada = artist('ada', { songsPerWeek: rate, away })
    for (const wish of sales) {
      const { dueAt, later } = earliestDate([ada], wish, NOW) as KeptDate
      if (dueAt) ada.work.push({ dueAt, since: NOW, hasSpare: later })
    }
    expect(songsAtRisk(ada, NOW)).toEqual([])
  })
  fc.assert(safe, { seed: 1, numRuns: 300 })
})

test('in a peak, 99% of dates are kept and nobody is over capacity, unlike by rating alone', () => {
  const [now, before] = [byCapacity, byRating].map((rule) => simulatePeak(rule, 'test'))
  expect(now).toMatchObject({ sold: 2000, artistsOverCapacity: 0, neverMade: 0 })
  expect(now.keptPercent).toBeGreaterThanOrEqual(99)
  expect(before.keptPercent).toBeLessThan(50)
  expect(before.artistsOverCapacity).toBeGreaterThan(0)
})
