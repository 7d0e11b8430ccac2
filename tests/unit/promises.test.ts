import { expect, test } from 'vitest'
import { trackingUrl } from '../../cms/domain/making/parcel.ts'
import { arrival } from '../../cms/domain/orders/arrival.ts'
import { parseClock } from '../../cms/domain/values/clock.ts'

test('a moment in a song is read as people type it', () => {
  expect(['1:25', ' 1.25 ', '85', '01:25', '１：２５'].map(parseClock)).toEqual(Array(5).fill(85))
  expect(parseClock('0:00')).toBe(0)
  expect(['', '1:75', '-3', 'chorus'].map(parseClock)).toEqual(Array(4).fill(null))
})

test("a song is in time only if it is due before the customer's day", () => {
  const lateEvening = new Date(2027, 1, 10, 23, 30)
  const days = ['2027-02-11', '2027-02-12', '2027-02-13']
  expect(
    days.map((day) => arrival({ deliveryHours: { min: 24, max: 48 } }, day, lateEvening)),
  ).toEqual(['too-late', 'on-the-day', 'in-time'])
})

test('a tracking number links to its carrier, if the shop knows that carrier', () => {
  const link = (carrier: string) =>
    trackingUrl({ carrier, trackingNumber: '1Z 9&9', shippedAt: '' })
  expect(link('ups Ground')).toBe('https://www.ups.com/track?tracknum=1Z9%269')
  expect(link('A friend with a van')).toBeUndefined()
})
