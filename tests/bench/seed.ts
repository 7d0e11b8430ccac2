import { linkSync } from 'node:fs'
import { join } from 'node:path'
import { SECURITY_EVENT_LABELS } from '../../cms/domain/accounts/security-events.ts'
import { anAcceptedOrder } from '../support/artists.ts'
import { must } from '../support/client.ts'
import { published } from '../support/content.ts'
import { sql } from '../support/database.ts'
import { aDeliveredOrder, aPaidOrder } from '../support/order-states.ts'
import { admin, artist } from '../support/people.ts'
import { shop, shopDir } from '../support/shop.ts'
import { waitFor } from '../support/wait-for.ts'
import { seedPages } from './seed-pages.ts'
import { seedVisits, sourceOfOrder } from './seed-visits.ts'

const PAGES_AND_POSTS = 200
export const USUAL = { artists: 100, reviews: 1000, orders: 10_000, events: 10_000 }

const FIRST_NAMES = `Amara Ben Carmen Dmitri Elif Farid Grace Hiro Inés Jonah Keisha Liam Mei Noor
  Oscar Priya Quinn Rosa Samir Tess Uma Viktor Wren Ximena Yusuf Zoë 李明`.split(/\s+/)
const SYLLABLES = 'an ber cal dor el fen gar hol is jen kov lar mun nor os pet ric sol tam vik'

/** SQL for the nth of these words, going round. */
const pick = (words: string[], n: string) =>
  `(array['${words.join("','")}'])[1 + (${n}) % ${words.length}]`
/** SQL for one of 8,000 surnames, spread evenly over `n`. */
const surname = (n: string) =>
  `initcap(${[1, 20, 400].map((step) => pick(SYLLABLES.split(' '), `(${n}) / ${step}`)).join(' || ')})`
const fullName = (n: string) => `${pick(FIRST_NAMES, n)} || ' ' || ${surname(n)}`
/** SQL for the id of the nth seeded thing of a kind, with the version and variant that the API asks for. */
const idOf = (kind: string, n: string) =>
  `overlay(overlay(md5(${kind}::text || ' ' || (${n})) placing '4' from 13) placing '8' from 17)::uuid`

/**
 * Copies the rows of a table that `from` selects as `model`, with some columns changed. Copies of
 * rows that the shop wrote itself stay true to the schema as it grows.
 */
function copy(table: string, from: string, changes: Record<string, string>) {
  const pairs = Object.entries(changes).map(([column, value]) => `'${column}', ${value}`)
  return sql(`insert into ${table} select copied.* from ${from},
    jsonb_populate_record(model, jsonb_build_object(${pairs.join(', ')})) copied`)
}

/** A record and files of its own for each of `bench_artists`, with the picture of their model. */
async function seedPortraits() {
  const sizes = ['thumbnail', 'small', 'medium', 'large']
  const names = ['filename', ...sizes.map((size) => `sizes_${size}_filename`)]
  const portraits = `bench_artists join artists on artists.id = model_id join photos model on model.id = photo_id`
  await copy('photos', portraits, {
    id: idOf(`'photo'`, 'n'),
    ...Object.fromEntries(names.map((name) => [name, `n || '-' || model.${name}`])),
  })
  const folder = join(shopDir(), 'files/photos')
  const files = await sql(`select distinct n, unnest(array[model.${names.join(', model.')}]) as file
    from ${portraits}`)
  for (const { n, file } of files) linkSync(join(folder, file), join(folder, `${n}-${file}`))
}

/**
 * Each has a login and a profile like a demo artist's. All have a rate, every other one
 * limits their queue, and every fifth is soon away.
 */
async function seedArtists(count: number) {
  const models = `generate_series(1, ${count}) n join (
    select id as model_id, row_number() over (order by name) - 1 as place, count(*) over () as places
    from artists where fictional and _status = 'published') models on place = n % places`
  const id = idOf(`'artist'`, 'n')
  await sql(`create table bench_artists as select n, model_id, ${id} as id from ${models}`)
  await seedPortraits()
  await copy('artists', 'bench_artists join artists model on model.id = model_id', {
    id,
    name: fullName('n * 7'),
    photo_id: idOf(`'photo'`, 'n'),
  })
  await sql(`insert into artists_texts ("order", parent_id, path, text)
    select "order", bench_artists.id, path, text from bench_artists join artists_texts on parent_id = model_id;
    insert into users (email, full_name, role, artist_id, confirmed)
    select 'artist' || n || '@example.com', 'Artist', 'artist', id, true from bench_artists;
    insert into artist_workloads (artist_id, queue_limit, songs_per_week, time_away)
    select id, case when n % 2 = 0 then 100 end, 3 + n % 8, case when n % 5 = 0 then
      json_build_array(json_build_object('from', current_date + 3, 'to', current_date + 9)) else '[]' end
    from bench_artists;
    drop table bench_artists`)
}

/** Three real orders, whose every record is then copied. */
async function modelOrders() {
  const singer = Object.assign(await artist(), { artistId: shop().accounts.artist.artistId })
  const story = 'She taught me to swim in the lake behind the house, one cold June. '.repeat(8)
  const delivered = await aDeliveredOrder({ story, artistId: singer.artistId })
  const open = await anAcceptedOrder(singer, { story })
  const cancelled = await aPaidOrder({ story })
  await must((await admin()).post(`/api/orders/${cancelled.id}/cancel`, { reason: 'Asked to' }))
  await waitFor('the mail to go out', async () => {
    return (await sql(`select 1 from mails where status <> 'sent'`)).length === 0
  })
  return { delivered: delivered.id, open: open.id, cancelled: cancelled.id }
}

/** A year of orders. The newest 2% are open, and 3% were cancelled. Half are repeat orders. */
async function seedOrders(count: number, artists: number) {
  const { delivered, open, cancelled } = await modelOrders()
  await sql(`insert into users (id, email, full_name, confirmed)
    select ${idOf(`'customer'`, 'n')}, lower(${surname('n')}) || n || '@example.com', ${fullName('n')}, true
    from generate_series(0, ${count / 2 - 1}) n;
    create table bench_orders as select n, n * interval '365 days' / ${count} as age,
      (case when n <= ${count / 50} then '${open}' when n % 33 = 0 then '${cancelled}' else '${delivered}' end)::uuid as model_id
    from generate_series(${count}, 1, -1) n`)

  const order_id = idOf(`'order'`, 'n')
  const user_id = idOf(`'customer'`, `n % ${count / 2}`)
  const artist_id = idOf(`'artist'`, `1 + n % ${artists}`)
  const earlier = (...columns: string[]) =>
    Object.fromEntries(columns.map((column) => [column, `model.${column} - age`]))
  const own = (column: string) => ({ [column]: `n || model.${column}` })
  const record = { id: idOf('model.id', 'n'), order_id, ...earlier('created_at', 'updated_at') }

  await copy('orders', 'bench_orders join orders model on model.id = model_id', {
    id: order_id,
    user_id,
    artist_id,
    song_id: 'null',
    source: sourceOfOrder(count / USUAL.orders),
    number: `upper(substr(md5(n::text), 1, 3) || overlay(lpad(to_hex(n), 5, '0') placing '-' from 2 for 0))`,
    recipient_name: pick(FIRST_NAMES, 'n / 3'),
    ...earlier('created_at', 'updated_at', 'paid_at', 'due_at', 'delivered_at', 'accepted_at'),
  })
  const records: Record<string, Record<string, string>> = {
    order_events: record,
    mails: record,
    offers: { ...record, artist_id },
    earnings: { ...record, artist_id },
    songs: { ...record, artist_id, ...own('filename') },
    checkouts: {
      ...record,
      ...earlier('paid_at'),
      ...own('session_id'),
      ...own('payment_intent_id'),
      ...own('charge_id'),
    },
    order_messages: { id: record.id, order_id, ...earlier('created_at') },
    fraud_checks: { order_id, user_id, ...earlier('checked_at') },
  }
  for (const [table, changes] of Object.entries(records)) {
    await copy(table, `bench_orders join ${table} model on model.order_id = model_id`, changes)
  }
  await sql(`update orders set song_id = songs.id from songs
    where songs.order_id = orders.id and song_id is null and kind = 'song' and state = 'delivered';
    drop table bench_orders`)
}

function seedReviews(count: number, artists: number) {
  const models = `generate_series(1, ${count}) n join (
    select id, row_number() over (order by id) - 1 as place, count(*) over () as places
    from reviews where approved) models on place = n % places join reviews model using (id)`
  return copy('reviews', models, {
    id: 'gen_random_uuid()',
    order_id: 'null',
    artist_id: idOf(`'artist'`, `1 + (n * 31 + n / ${artists}) % ${artists}`),
    customer_name: fullName('n'),
    created_at: `now() - n * interval '365 days' / ${count}`,
  })
}

/** All within the security dashboard's longest range. */
function seedSecurityEvents(count: number) {
  return sql(`insert into security_events (event_type, ip_address, created_at)
    select ${pick(Object.keys(SECURITY_EVENT_LABELS), 'n')}, '203.0.113.' || n % 250,
      now() - n * interval '30 days' / ${count}
    from generate_series(${count}, 1, -1) n`)
}

/** A shop that grew to this size would have kept its books as it went. Reading a statement posts them. */
async function postJournal() {
  const staff = await admin()
  const month = new Date().toISOString().slice(0, 7)
  while ((await sql('select 1 from journal_queue limit 1')).length > 0)
    await must(staff.get(`/api/statements/${month}`))
}

/** Adds to the demo content, and returns once the site shows it all. */
export async function seed(scale: number) {
  await seedPages(PAGES_AND_POSTS)
  await seedArtists(USUAL.artists * scale)
  await seedOrders(USUAL.orders * scale, USUAL.artists * scale)
  await seedReviews(USUAL.reviews * scale, USUAL.artists * scale)
  await seedSecurityEvents(USUAL.events * scale)
  await sql('analyze')
  await postJournal()
  await seedVisits(scale, USUAL.orders * scale)
  await sql('vacuum analyze')
  await sql('checkpoint')
  await sql('update content_version set version = version + 1')
  await published()
}
