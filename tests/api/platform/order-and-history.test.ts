import { expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { newArtist, pageAt, published, unique } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { admin, editor, visitor } from '../../support/people.ts'

async function newFaqs(count: number) {
  const staff = await editor()
  const faqs = []
  for (let made = 0; made < count; made++) {
    const faq = { question: unique('In which place?'), answer: 'Here.' }
    faqs.push((await must(staff.post('/api/faqs', faq))).doc)
  }
  onTestFinished(() => must(staff.delete(`/api/faqs?where[id][in]=${faqs.map(({ id }) => id)}`)))
  return faqs
}

async function drag(faq, newKeyWillBe: 'greater' | 'less', { id }) {
  // The CMS sends this in place of the position of a row that it has just moved.
  const target = { id, key: 'pending' }
  const list = { collectionSlug: 'faqs', orderableFieldName: '_order' }
  await must(
    (await editor()).post('/api/reorder', { ...list, docsToMove: [faq.id], newKeyWillBe, target }),
  )
}

/** The CMS lists the newest versions, and visitors get the published ones. */
async function expectOrder(faqs) {
  const ids = faqs.map(({ id }) => id)
  for (const draft of [true, false]) {
    const query = `sort=_order&limit=100&draft=${draft}&where[id][in]=${ids}`
    const { docs } = await must((await editor()).get(`/api/faqs?${query}`))
    expect(docs.map(({ id }) => id)).toEqual(ids)
  }
}

async function versionsOf(base: string, filter = '') {
  return (await must((await editor()).get(`${base}/versions?sort=-updatedAt&${filter}`))).docs
}

test('a row stays where it is dropped, among drafts and through a restored version', async () => {
  const staff = await editor()
  const [a, b, c, d] = await newFaqs(4)
  await must(staff.patch(`/api/faqs/${d.id}?draft=true`, { question: 'Not ready' }))
  await drag(d, 'less', a)
  await drag(c, 'greater', d)
  await drag(b, 'greater', d)
  await expectOrder([d, b, c, a])
  expect((await must(visitor().get(`/api/faqs/${d.id}`))).question).toBe(d.question)
  expect(await versionsOf('/api/faqs', `where[parent][equals]=${c.id}`)).toHaveLength(1)

  const [, first] = await versionsOf('/api/faqs', `where[parent][equals]=${d.id}`)
  await must(staff.post(`/api/faqs/versions/${first.id}`))
  await must(staff.patch(`/api/faqs/${d.id}`, { _status: 'published' }))
  await expectOrder([d, b, c, a])

  await must(staff.patch(`/api/faqs/${d.id}?draft=true`, { _order: `${a._order}z` }))
  await expectOrder([b, c, a, d])
})

test('a row can be dropped between two that were added at the same moment', async () => {
  const [a, b, c] = await newFaqs(3)
  await sql('update faqs set _order = $1 where id = $2', [a._order, b.id])
  await drag(c, 'greater', b)
  await expectOrder([b, c, a])
})

test('an editor cannot reorder what only admins may change', async () => {
  const [first, second] = (await must(visitor().get('/api/packages'))).docs
  const move = { docsToMove: [first.id], newKeyWillBe: 'greater', target: { id: second.id } }
  const staff = await editor()
  expect((await staff.post('/api/reorder', { ...move, collectionSlug: 'packages' })).status).toBe(
    403,
  )
  expect((await staff.post('/api/reorder', { ...move, collectionSlug: 'faqs' })).status).toBe(409)
  expect((await staff.post('/api/reorder', { ...move, collectionSlug: 'users' })).status).toBe(400)
})

test('restoring a draft of an artist leaves them on the site, and a published one off it', async () => {
  const staff = await editor()
  const artist = await newArtist({ _status: 'draft', bio: 'First try', specialties: [] })
  const path = `/api/artists/${artist.id}`
  onTestFinished(() => must(staff.delete(path)))
  await must(staff.patch(path, { bio: 'Public', specialties: ['Waltzes'], _status: 'published' }))
  const [live, draft] = await versionsOf('/api/artists', `where[parent][equals]=${artist.id}`)

  await must(staff.post(`/api/artists/versions/${draft.id}?draft=false`))
  expect((await must(visitor().get(path))).bio).toBe('Public')
  expect(await must(staff.get(`${path}?draft=true`))).toMatchObject({
    bio: 'First try',
    specialties: [],
    _status: 'draft',
    onSite: true,
  })

  await must(staff.patch(path, { _status: 'draft' }))
  await must(staff.post(`/api/artists/versions/${live.id}`))
  expect((await visitor().get(path)).status).toBe(404)
  expect(await must(staff.get(`${path}?draft=true`))).toMatchObject({
    bio: 'Public',
    onSite: false,
  })
})

test('neither a restored version nor a plain update puts a draft of the home page live', async () => {
  const owner = await admin()
  const path = '/api/globals/home-page'
  const { heading, intro } = await must(owner.get(path))
  onTestFinished(() => must(owner.post(path, { heading, intro, _status: 'published' })))
  const secret = unique('Unannounced')
  await must(owner.post(`${path}?draft=true`, { heading: secret }))
  await must(owner.post(path, { heading, _status: 'published' }))

  const [, draft] = await versionsOf(path)
  const { doc } = await must(owner.post(`${path}/versions/${draft.id}`))
  expect(doc).toMatchObject({ heading: secret, _status: 'draft' })
  await must(owner.post(path, { intro: secret }))

  expect(await must(owner.get(path))).toMatchObject({ heading, intro, _status: 'published' })
  await published()
  expect(await pageAt('/')).not.toContain(secret)
})

test.each([
  ['pages', 'title', { slug: `moved-${Date.now()}` }],
  ['posts', 'title', { slug: `moved-${Date.now()}` }],
  ['occasions', 'name', { active: false }],
  ['genres', 'name', { active: false }],
])(
  'a restored version of %s brings back its words, and neither its place nor its times',
  async (list, field, place) => {
    const staff = await editor()
    const inDays = (days: number) => new Date(Date.now() + days * 86_400_000).toISOString()
    const [first, second] = [unique('First'), unique('Second')]
    const times = { publishAt: inDays(1), unpublishAt: inDays(2) }
    const { doc } = await must(staff.post(`/api/${list}`, { [field]: first, ...times }))
    const path = `/api/${list}/${doc.id}`
    onTestFinished(() => must(staff.delete(path)))
    const [old] = await versionsOf(`/api/${list}`, `where[parent][equals]=${doc.id}`)
    const now = { ...place, publishAt: null, unpublishAt: null }
    await must(staff.patch(path, { ...now, [field]: second, _status: 'published' }))

    await must(staff.post(`/api/${list}/versions/${old.id}`))
    const draft = await must(staff.get(`${path}?draft=true`))
    expect(draft).toMatchObject({ ...now, [field]: first, _status: 'draft' })
    expect(draft.key).toBe(doc.key)
    expect(await must(staff.get(path))).toMatchObject({ [field]: second, _status: 'published' })
  },
)

test('a legal page keeps its address through a restored version', async () => {
  const staff = await editor()
  const [page] = (await must(staff.get('/api/legal-pages?where[slug][equals]=terms'))).docs
  const path = `/api/legal-pages/${page.id}`
  await must(staff.patch(`${path}?draft=true`, { title: 'Small print' }))
  const [, old] = await versionsOf('/api/legal-pages', `where[parent][equals]=${page.id}`)
  await must(staff.post(`/api/legal-pages/versions/${old.id}`))
  const { doc } = await must(staff.patch(path, { _status: 'published' }))
  expect(doc).toMatchObject({ slug: 'terms', title: page.title })
})
