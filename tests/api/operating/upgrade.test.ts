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
    before.map(({ id, created_at, search_words: words }) => ({ id, created_at, words })),
  )
  expect(
    await rows('select events::int, records::int from security_event_hours order by hour'),
  ).toEqual([
    { events: 6, records: 2 },
    { events: 1, records: 1 },
  ])
})
