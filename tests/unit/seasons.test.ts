import { expect, test } from 'vitest'
import { asOfToday } from '../../cms/domain/catalogue/seasons.ts'
import { anOccasion } from '../support/starter-options.ts'

const occasions = [
  anOccasion({ key: 'wedding' }),
  anOccasion({ key: 'winter', season: { fromMonth: '12', fromDay: 1, toMonth: '1', toDay: 6 } }),
  anOccasion({ key: 'love', season: { fromMonth: '1', fromDay: 10, toMonth: '2', toDay: 14 } }),
]

test.each([
  ['2027-11-30T23:59Z', null, 'wedding winter love'],
  ['2027-12-01T00:00Z', null, 'winter wedding love'],
  ['2028-01-06T12:00Z', null, 'winter wedding love'],
  ['2028-02-15T07:00Z', null, 'wedding winter love'],
  ['2028-02-15T07:00Z', 'America/Los_Angeles', 'love wedding winter'],
])("at %s in the shop's zone %s, the order is %s", (now, zone, order) => {
  const today = asOfToday({ occasions }, zone, new Date(now))
  expect(today.occasions.map(({ key }) => key).join(' ')).toBe(order)
})
