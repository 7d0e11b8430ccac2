import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { trackingUrl } from '../../cms/domain/making/parcel.ts'
import { arrivals } from '../../cms/domain/orders/arrival.ts'
import { endOfDay } from '../../cms/domain/values/end-of-day.ts'
import { plainDay } from '../../cms/domain/values/moment.ts'
import { parseClock } from '../../cms/domain/values/clock.ts'

test('a moment in a song is read as people type it', () => {
  expect(['1:25', ' 1.25 ', '85', '01:25', '１：２５'].map(parseClock)).toEqual(Array(5).fill(85))
  expect(parseClock('0:00')).toBe(0)
  expect(['', '1:75', '-3', 'chorus'].map(parseClock)).toEqual(Array(4).fill(null))
})

test("a song or a parcel is in time only if it is due before the customer's day, where they are", () => {
  const terms = { deliveryHours: { min: 24, max: 48 }, needsShipping: true, shippingDays: 3 }
  const dueAt = new Date('2026-12-28T21:44:00-08:00')
  const on = (day: string, zone = 'America/Los_Angeles') =>
    Object.values(arrivals(terms, day, dueAt, zone))
  expect(on('2026-12-27')).toEqual(['too-late', 'too-late'])
  expect(on('2026-12-28')).toEqual(['on-the-day', 'too-late'])
  expect(on('2026-12-29')).toEqual(['in-time', 'too-late'])
  expect(on('2026-12-29', 'Europe/London')).toEqual(['on-the-day', 'too-late'])
  expect(on('2026-12-31')).toEqual(['in-time', 'on-the-day'])
  expect(on('2027-01-01')).toEqual(['in-time', 'in-time'])
})

test('a day ends at its last second in any zone, also when the clocks change', () => {
  const zones = fc.constantFrom(...Intl.supportedValuesOf('timeZone'))
  const dates = fc.date({ min: new Date('2026'), max: new Date('2030'), noInvalidDate: true })
  const examples = [
    ['America/New_York', new Date('2027-03-13')],
    ['Pacific/Auckland', new Date('2027-04-03')],
    ['America/Santiago', new Date('2027-09-04')],
    ['America/Santiago', new Date('2027-04-03')],
    ['America/Havana', new Date('2027-03-13')],
    ['Asia/Beirut', new Date('2027-10-30')],
  ]
  fc.assert(
    fc.property(zones, dates, (zone, date) => {
      const day = date.toJSON().slice(0, 10)
      const end = endOfDay(day, zone)
      expect(plainDay(end, zone)).toBe(day)
      expect(plainDay(new Date(+end + 1000), zone) > day).toBe(true)
    }),
    { seed: 20261229, examples },
  )
})

test('a tracking number links to its carrier, if the shop knows that carrier', () => {
  const link = (carrier: string) =>
    trackingUrl({ carrier, trackingNumber: '1Z 9&9', shippedAt: '' })
  expect(link('ups Ground')).toBe('https://www.ups.com/track?tracknum=1Z9%269')
  expect(link('A friend with a van')).toBeUndefined()
})
