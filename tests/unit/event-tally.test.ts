import { expect, test } from 'vitest'
import { networkOf } from '../../cms/http/client-address.ts'
import { EventTally } from '../../cms/http/event-tally.ts'

/** The table after these refusals, saved in batches as the shop saves them. */
function tableAfter(count: number, addressOf: (at: number) => string, timeOf = (_at: number) => 0) {
  const tally = new EventTally()
  const table = new Map<string, number>()
  for (let at = 1; at <= count; at++) {
    tally.add({ eventType: 'access_refused', ipAddress: addressOf(at) }, timeOf(at))
    if (at % 7 && at < count) continue
    for (const { id, times } of tally.take()) table.set(id, (table.get(id) ?? 0) + times)
  }
  return { rows: table.size, events: [...table.values()].reduce((sum, times) => sum + times) }
}

test('a flood from one address takes 21 rows a minute, and every event is counted', () => {
  expect(tableAfter(5000, () => '10.0.0.1')).toEqual({ rows: 21, events: 5000 })
})

test('a flood from many addresses takes 501 rows a minute, and every event is counted', () => {
  expect(tableAfter(5000, (at) => `10.0.${at >> 8}.${at % 256}`)).toEqual({
    rows: 501,
    events: 5000,
  })
})

test('a flood of one type does not hide the address of another', () => {
  const tally = new EventTally()
  for (let at = 0; at < 999; at++) tally.add({ eventType: 'access_refused', ipAddress: `${at}` }, 0)
  tally.add({ eventType: 'role_changed', ipAddress: '10.0.0.1' }, 0)
  expect(tally.take().at(-1)).toMatchObject({ eventType: 'role_changed', ipAddress: '10.0.0.1' })
})

test('events that come slowly each get a row', () => {
  expect(
    tableAfter(
      100,
      () => '10.0.0.1',
      (at) => at * 5000,
    ),
  ).toEqual({ rows: 100, events: 100 })
})

test('the addresses of one IPv6 network count as one visitor', () => {
  const oneHome = ['2001:db8:0:7::1', '2001:0DB8:0000:0007:a:b:c:d', '2001:db8::7:1:2:3:4']
  expect(new Set(oneHome.map(networkOf))).toEqual(new Set(['2001:db8:0:7::/64']))
  expect(networkOf('2001:db8:0:8::1')).toBe('2001:db8:0:8::/64')
  expect(networkOf('10.0.0.1')).toBe('10.0.0.1')
})
