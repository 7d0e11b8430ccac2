import { expect, test } from 'vitest'
import { momentAt } from '../../cms/domain/values/wall-clock.ts'

test.each([
  ['2027-02-14', '09:00', 'America/Los_Angeles', '2027-02-14T17:00:00.000Z'],
  ['2027-07-14', '09:00', 'America/Los_Angeles', '2027-07-14T16:00:00.000Z'],
  ['2027-01-01', '00:15', 'Asia/Kathmandu', '2026-12-31T18:30:00.000Z'],
  // The clocks skip this half hour, so it is read as 3:30.
  ['2027-03-14', '02:30', 'America/New_York', '2027-03-14T07:30:00.000Z'],
  ['0020-03-14', '02:30', 'UTC', null],
  ['', '02:30', 'UTC', null],
])('%s at %s in %s is %s', (day, time, zone, moment) => {
  expect(momentAt(day, time, zone)).toBe(moment)
})
