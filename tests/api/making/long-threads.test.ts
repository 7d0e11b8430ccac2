import { expect, test } from 'vitest'
import { anAcceptedOrder, artistWithLogin } from '../../support/artists.ts'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { admin } from '../../support/people.ts'
import { anOrderInProgress } from '../../support/promises.ts'
import { lengthenThread } from '../../support/threads.ts'

const messagesOf = (ticket) => ticket.sections.find(({ title }) => title.startsWith('Messages'))

test('a thread comes whole, or in pages that leave out nothing unread', async () => {
  const [{ id, customer }, boss] = [await anOrderInProgress(), await admin()]
  const path = `/api/orders/${id}/messages`
  await lengthenThread(id, 45)
  async function page(query: string) {
    const { messages, earlier } = await must(customer.get(path + query))
    return { from: messages[0]?.position, to: messages.at(-1)?.position, earlier }
  }
  // The greeting is unread.
  expect(await page('?last=20')).toEqual({ from: 1, to: 45, earlier: 0 })
  await must(customer.post(`${path}/read`, { upTo: 1 }))
  expect(await page('?last=20')).toEqual({ from: 26, to: 45, earlier: 25 })
  expect(await page('?last=20&before=26')).toEqual({ from: 6, to: 25, earlier: 5 })
  expect(await page('?last=20&before=6')).toEqual({ from: 1, to: 5, earlier: 0 })
  expect(await page('?from=40')).toEqual({ from: 40, to: 45, earlier: 39 })
  expect(await page('')).toEqual({ from: 1, to: 45, earlier: 0 })
  expect((await customer.get(`${path}?last=0`)).error).toBe('"last" is missing or not valid.')

  const onTicket = async (query: string) =>
    messagesOf(await must(boss.get(`/api/orders/${id}/ticket${query}`)))
  expect((await onTicket('')).rows).toHaveLength(45)
  expect(await onTicket('?lastMessages=1')).toMatchObject({
    rows: [{ text: 'Note 45' }],
    earlierMessages: 44,
  })
})

test("a message stays its writer's when a namesake takes over, and when the order comes back", async () => {
  const [first, second, boss] = [await artistWithLogin(), await artistWithLogin(), await admin()]
  await sql('update artists set name = $1 where id = $2', [first.name, second.artistId])
  const { id, customer } = await anAcceptedOrder(first)
  async function handTo(next) {
    await must(boss.post(`/api/orders/${id}/assign`, { artistId: next.artistId }))
    await must(next.post(`/api/orders/${id}/accept`))
  }
  const seenBy = async (reader) =>
    (await must(reader.get(`/api/orders/${id}/messages`))).messages.map((message) => [
      message.authorName,
      message.byPreviousArtist,
    ])

  await handTo(second)
  for (const reader of [second, customer, boss]) {
    expect(await seenBy(reader)).toEqual([
      [first.name, true],
      [first.name, false],
    ])
  }
  // Both are greetings, so neither is marked as unread for admins.
  const { rows } = messagesOf(await must(boss.get(`/api/orders/${id}/ticket`)))
  expect(rows.map(({ label }) => label)).toEqual([
    `${first.name} (previous artist)`,
    `${first.name} (artist)`,
  ])
  await sql('update artists set name = $1 where id = $2', [second.name, second.artistId])
  await handTo(first)
  expect((await seenBy(first)).map(([, previous]) => previous)).toEqual([false, true, false])
})

test('the studio pages past orders, with priority and unread messages before the newest', async () => {
  const maker = await artistWithLogin()
  const { id } = await anAcceptedOrder(maker)
  const past = await sql(
    `insert into orders select (jsonb_populate_record(null::orders, to_jsonb(orders) || jsonb_build_object(
        'id', gen_random_uuid(), 'number', number || '-' || n, 'status', 'completed', 'user_id', null,
        'delivered_at', now() - n * interval '1 day',
        'terms', terms || jsonb_build_object('prioritySupport', n in (3, 12))))).*
      from orders, generate_series(1, 12) n where id = $1 order by n returning id`,
    [id],
  )
  const ids = past.map((order) => order.id)
  try {
    for (const daysAgo of [11, 12]) await lengthenThread(ids[daysAgo - 1], 1, ['artist'])
    async function daysAgoOn(page: number) {
      const { delivered, totalPages } = await must(maker.get(`/api/studio?page=${page}`))
      expect(totalPages).toBe(2)
      return delivered.map((order) => ids.indexOf(order.id) + 1)
    }
    expect(await daysAgoOn(1)).toEqual([12, 11, 1, 2, 3, 4, 5, 6, 7, 8])
    expect(await daysAgoOn(2)).toEqual([9, 10])
  } finally {
    await sql('delete from orders where id = any($1)', [ids])
  }
})
