import { beforeAll, expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { REVIEW, STORY, theOrder } from './fixtures.ts'
import { EVERYONE, makeWorld, type Role, type World } from './world.ts'

const NOTE = 'A note between admins'
const DRAFT = 'Words that are not published yet'

let world: World
let ids: Record<'order' | 'review' | 'artist' | 'faq', string>

/** A public review that leads to an order, its customer and its song; and two unpublished drafts. */
beforeAll(async () => {
  world = await makeWorld()
  const { admin, customer } = world
  const order = (await theOrder(world)).id
  await must(admin.patch(`/api/orders/${order}`, { notes: NOTE }))
  await must(admin.post(`/api/orders/${order}/refund`, { amount: 100, reason: NOTE }))
  const review = (await must(customer.post('/api/reviews', { ...REVIEW, order }))).doc.id
  world.discardLater(`/api/reviews/${review}`)
  await must(admin.patch(`/api/reviews/${review}`, { approved: true }))

  const artist = (await world.add('artists', { name: 'Has a draft', availability: false })).id
  await must(admin.patch(`/api/artists/${artist}?draft=true`, { bio: DRAFT, _status: 'draft' }))
  await sql('update reviews set artist_id = $1 where id = $2', [artist, review])
  const faq = (await world.add('faqs', { question: DRAFT, answer: DRAFT, _status: 'draft' })).id
  ids = { order, review, artist, faq }
  return world.tidyUp
})

const WIDENINGS = [
  'depth=10',
  'depth=2&draft=true&trash=true',
  'depth=2&showHiddenFields=true&overrideAccess=true',
  'depth=2&select[order]=true&select[user]=true&select[notes]=true&select[note]=true&select[song]=true',
  'depth=2&select[id]=false',
  'depth=2&populate[orders][story]=true&populate[orders][notes]=true&populate[users][email]=true&populate[songs][filename]=true',
  'depth=2&joins[orders][limit]=10&joins[reviews][limit]=10',
]

async function secretsFoundBy(role: Role) {
  const { order, review, artist, faq } = ids
  const paths = [
    `/api/reviews/${review}?`,
    `/api/reviews?where[id][equals]=${review}&`,
    `/api/orders/${order}?`,
    `/api/order-events?where[order][equals]=${order}&`,
    `/api/users/${world.customer.id}?`,
    `/api/artists/${artist}?`,
    `/api/artists?where[id][equals]=${artist}&`,
    `/api/artists/versions?where[parent][equals]=${artist}&`,
    `/api/faqs/${faq}?`,
  ]
  let seen = ''
  for (const path of paths) {
    const responses = await Promise.all(WIDENINGS.map((query) => world[role].get(path + query)))
    expect(
      responses.filter(({ status }) => status >= 500),
      path,
    ).toEqual([])
    seen += responses.map(({ bytes }) => bytes).join()
  }
  const secrets = {
    story: STORY,
    email: world.customer.email,
    note: NOTE,
    file: '/api/songs/file/',
    draft: DRAFT,
    share: '"artistShare"',
  }
  return Object.entries(secrets).flatMap(([name, text]) => (seen.includes(text) ? name : []))
}

const MAY_FIND: Partial<Record<Role, string[]>> = {
  customer: ['story', 'email'],
  editor: ['draft'],
  support: ['story', 'email', 'note'],
  admin: ['story', 'email', 'note', 'file', 'draft', 'share'],
}

test.each(EVERYONE)(
  '%s finds only what is theirs to read, however they widen a response',
  async (role) => {
    expect(await secretsFoundBy(role)).toEqual(MAY_FIND[role] ?? [])
  },
)

/** A filter or an order on a private field would give its value away, letter by letter. */
test.each([
  ['reviews?where[order.story][like]=story', []],
  ['reviews?where[order__story][like]=story', []],
  ['reviews?where[or][0][and][0][user.email][like]=example', []],
  ['reviews?where={"user.email":{"like":"example"}}', []],
  ['reviews?where[user][exists]=true', []],
  ['reviews/count?where[order.story][like]=story', []],
  ['reviews?sort=order.story', []],
  ['reviews?sort=-user.email', []],
  ['orders?where[notes][like]=note', ['support']],
  ['orders?sort=notes', ['support']],
  ['orders?where[artistShare][exists]=true', []],
  ['orders?sort=artistShare', []],
  ['orders?where[song.filename][like]=wav', []],
  ['order-events?where[order.notes][like]=note', ['support']],
  ['order-events?sort=order.notes', ['support']],
  ['artists/versions?where[version.bio][like]=published', ['editor']],
  ['artists?draft=true&where[bio][like]=published yet', ['editor']],
] as [string, Role[]][])(
  'only those who may read the field can ask for %s',
  async (query, others) => {
    const served: Role[] = []
    for (const role of EVERYONE) {
      const { ok, body, status } = await world[role].get(`/api/${query}`)
      expect(status, role).toBeLessThan(500)
      if (ok && body.totalDocs > 0) served.push(role)
    }
    expect(served).toEqual([...others, 'admin'])
  },
)

test('nobody raises their role or rewrites an order through a field that they may not write', async () => {
  const { customer, admin, editor, support } = world
  await customer.patch(`/api/users/${customer.id}`, { role: 'admin' })
  await editor.patch(`/api/users/${editor.id}`, { role: 'admin' })
  await support.patch(`/api/users/${support.id}`, { role: 'admin' })
  await support.patch(`/api/users/${customer.id}`, { role: 'admin' })
  await support.patch(`/api/orders/${ids.order}`, { status: 'pending', totalPrice: 1 })
  await admin.patch(`/api/orders/${ids.order}`, {
    status: 'pending',
    totalPrice: 1,
    user: admin.id,
  })
  expect(
    await sql(`select id from users where id = any($1) and role = 'admin'`, [
      [customer.id, editor.id, support.id],
    ]),
  ).toEqual([])
  expect(await (await theOrder(world)).read()).toMatchObject({
    status: 'completed',
    totalPrice: 4999,
  })
})
