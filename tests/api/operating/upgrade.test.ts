import { drizzle } from '@payloadcms/db-postgres/drizzle/node-postgres'
import pg from 'pg'
import { expect, onTestFinished, test } from 'vitest'
import { knownMigrations } from '../../../cms/adapters/schema-state.ts'
import { emptyDatabase } from '../../support/live-settings.ts'

/** A database as the release that ended with this migration left it, and the way up from there. */
async function databaseAt(last: string) {
  const client = new pg.Client(await emptyDatabase()).on('error', () => {})
  await client.connect()
  onTestFinished(() => client.end())
  const migrate = async (names: string[]) => {
    for (const name of names) {
      const { up } = await import(`../../../cms/migrations/${name}.ts`)
      await drizzle(client).transaction((db) => up({ db }))
    }
  }
  const names = knownMigrations().sort()
  expect(names).toContain(last)
  await migrate(names.filter((name) => name <= last))
  return {
    rows: async (text: string) => (await client.query(text)).rows,
    upgrade: () => migrate(names.filter((name) => name > last)),
  }
}

test('the orders and security events of the first release come through an upgrade whole', async () => {
  const { rows, upgrade } = await databaseAt('20261225_000004_sum_security_events')
  await rows(`
    insert into users (email, full_name) values ('zoe@example.com', 'Zoë 李明');
    insert into orders (number, status, user_id, recipient_name, occasion, genre, story, package, add_ons, lines, terms)
      select number, 'paid', user_id, 'Бабушка', 'birthday', 'pop', 'A story', 'basic', '[]', '[]', '{}'
      from (values ('AAAA-0001', (select id from users)), ('AAAA-0002', null)) made (number, user_id);
    insert into security_events (event_type, ip_address, times, created_at) values
      ('failed_login', '203.0.113.1', 5, '2026-01-01 10:00Z'),
      ('failed_login', '203.0.113.1', 1, '2026-01-01 10:59Z'),
      ('failed_login', '203.0.113.1', 1, '2026-01-01 11:00Z')`)
  const before = await rows('select * from orders order by number')

  await upgrade()
  expect(await rows('select * from orders order by number')).toMatchObject(
    before.map(({ search_words: _words, ...order }) => order),
  )
  expect(await rows('select id, created_at, words from order_search order by words')).toEqual(
    ['aaaa0001\nбабушка\nzoeexamplecom\nzoe李明', 'aaaa0002\nбабушка'].map((words, index) => {
      const { id, created_at } = before[index]
      return { id, created_at, words }
    }),
  )
  expect(
    await rows('select events::int, records::int from security_event_hours order by hour'),
  ).toEqual([
    { events: 6, records: 2 },
    { events: 1, records: 1 },
  ])
})

test('an upgrade finds the money that is owed or lost on earlier orders', async () => {
  const { rows, upgrade } = await databaseAt('20261225_000007_count_security_records')
  const refund = (number, amount, status, day) => `
    insert into refunds (amount, order_id, checkout_id, status, origin, key, created_at, updated_at)
      select ${amount}, order_id, checkouts.id, '${status}', 'admin', gen_random_uuid(), '2026-01-0${day}', '2026-01-0${day}'
      from checkouts join orders on orders.id = order_id where number = '${number}';`
  await rows(`
    insert into orders (number, status, recipient_name, occasion, genre, story, package, add_ons, lines, terms)
      select number, status::enum_orders_status, 'Mum', 'birthday', 'pop', 'A story', 'basic', '[]', '[]', '{}'
      from (values ('cancelled, failed', 'cancelled'), ('cancelled, refunded', 'cancelled'),
        ('failed', 'paid'), ('failed, repeated', 'paid'), ('lost', 'cancelled'), ('pending', 'paid'),
        ('untouched', 'paid')) made (number, status);
    insert into checkouts (amount, order_id, status, expires_at) select 5000, id, 'paid', now() from orders;
    insert into disputes (amount, order_id, checkout_id, outcome, stage)
      select 5000, order_id, checkouts.id, 'lost', 'lost'
      from checkouts join orders on orders.id = order_id where number = 'lost';
    ${refund('cancelled, failed', 5000, 'failed', 1)} ${refund('cancelled, refunded', 5000, 'succeeded', 1)}
    ${refund('failed', 300, 'succeeded', 1)} ${refund('failed', 1000, 'failed', 2)}
    ${refund('failed, repeated', 1000, 'failed', 1)} ${refund('failed, repeated', 1000, 'succeeded', 2)}
    ${refund('pending', 700, 'pending', 1)}`)

  await upgrade()
  const found = await rows('select number, amount_owed::int, amount_lost::int from orders')
  expect(
    Object.fromEntries(found.map((row) => [row.number, [row.amount_owed, row.amount_lost]])),
  ).toEqual({
    'cancelled, failed': [5000, 0],
    'cancelled, refunded': [0, 0],
    failed: [1000, 0],
    'failed, repeated': [0, 0],
    lost: [0, 5000],
    pending: [700, 0],
    untouched: [0, 0],
  })
})

test("the first release's messages are given to the artist who had the order then", async () => {
  const { rows, upgrade } = await databaseAt('20261225_000007_count_security_records')
  await rows(`
    insert into artists (name) values ('First'), ('Second');
    insert into orders (number, status, recipient_name, occasion, genre, story, package, add_ons, lines, terms)
      values ('AAAA-0001', 'in_progress', 'Mum', 'birthday', 'pop', 'A story', 'basic', '[]', '[]', '{}');
    insert into offers (order_id, artist_id, origin, state, expires_at, created_at)
      select orders.id, artists.id, 'chosen', state::enum_offers_state, now(), made::timestamptz
      from orders, artists join (values ('First', 'withdrawn', '2026-01-01'), ('Second', 'accepted', '2026-01-03'))
        given (name, state, made) using (name);
    insert into order_messages (order_id, position, author, author_name, text, unread_by, created_at)
      select id, position, author, 'Sam', 'Hello', '{}', made::timestamptz from orders,
        (values (1, 'artist', '2026-01-02'), (2, 'customer', '2026-01-04'), (3, 'artist', '2026-01-05'))
        said (position, author, made)`)

  await upgrade()
  const writers = await rows(
    'select name from order_messages left join artists on artists.id = artist_id order by position',
  )
  expect(writers.map(({ name }) => name)).toEqual(['First', null, 'Second'])
})
