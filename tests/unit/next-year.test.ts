import { expect, test } from 'vitest'
import { soundsLikeMemorial } from '../../cms/domain/giving/follow-ups.ts'
import { aYearAfter, reminderTime, songDay, weeksAhead } from '../../cms/domain/giving/next-year.ts'

test('the day is the needed-by date, else the reveal, else the delivery, each in its own zone', () => {
  const deliveredAt = '2027-03-01T02:00:00Z'
  const gift = { revealAt: new Date('2027-03-09T20:00:00Z'), timeZone: 'Pacific/Auckland' }
  const zone = 'America/Los_Angeles'
  expect(songDay({ neededBy: '2027-03-14', deliveredAt }, zone, gift)?.day).toBe('2027-03-14')
  expect(songDay({ deliveredAt }, zone, gift)).toEqual({ day: '2027-03-10', from: 'reveal' })
  expect(songDay({ deliveredAt }, zone)).toEqual({ day: '2027-02-28', from: 'delivery' })
  expect(songDay({}, zone)).toBeNull()
})

test('February 29 comes round on the 28th', () => {
  expect(['2028-02-29', '2027-02-28', '2027-12-31'].map(aYearAfter)).toEqual([
    '2029-02-28',
    '2028-02-28',
    '2028-12-31',
  ])
})

test('the reminder goes in the buyer’s morning, early enough for the slowest package', () => {
  expect(reminderTime('2027-07-29', 4, 'Asia/Tokyo').toJSON()).toBe('2028-07-01T01:00:00.000Z')
  expect([7, 14, 15, 60].map(weeksAhead)).toEqual([4, 4, 5, 11])
})

test('an occasion that the buyer names can be a memorial', () => {
  const names = ['Dad’s funeral', 'In loving memory', 'Celebration of life', 'Retirement', null]
  expect(names.map(soundsLikeMemorial)).toEqual([true, true, true, false, false])
})
