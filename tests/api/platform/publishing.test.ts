import { setTimeout as sleep } from 'node:timers/promises'
import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { newArtist, pageAt, photoFile, published, unique } from '../../support/content.ts'
import { sql } from '../../support/database.ts'
import { admin, editor, visitor } from '../../support/people.ts'

const first = async (client, query) => (await must(client.get(query))).docs[0]

beforeAll(published)

test('a burst of edits ends with the last one live, and visitors meet no error meanwhile', async () => {
  const staff = await editor()
  const photo = (await must(staff.upload('/api/photos', await photoFile()))).doc
  const artist = await newArtist({ photo: photo.id })
  const hidden = await newArtist({ _status: 'draft' })
  onTestFinished(() => staff.delete(`/api/artists?where[id][in]=${artist.id},${hidden.id}`))

  let browsing = true
  const seen = new Set()
  const browse = (async () => {
    while (browsing) {
      const page = await visitor().get('/artists')
      const stylesheet = await visitor().get(/\/_astro\/[^"]+\.css/.exec(page.body)[0])
      seen.add(`${page.status} ${page.body.includes('</html>')} ${stylesheet.status}`)
      await sleep(20)
    }
  })()

  for (let take = 1; take <= 8; take++) {
    await must(staff.patch(`/api/artists/${artist.id}`, { bio: `Take ${take} <b>&` }))
  }
  await must(staff.patch(`/api/artists/${artist.id}?draft=true`, { bio: 'Still a secret' }))
  await published()
  browsing = false
  await browse

  expect([...seen]).toEqual(['200 true 200'])
  const profile = await pageAt(`/artists/${artist.id}`)
  expect(profile).toContain('Take 8 &lt;b&gt;&amp;')
  expect(profile).toContain(photo.sizes.small.url)
  expect(profile).not.toContain('Still a secret')
  expect((await visitor().get(`/artists/${hidden.id}`)).status).toBe(404)
})

test('a price, the shop name and the order of FAQs change everywhere at once', async () => {
  const owner = await admin()
  const premium = await first(owner, '/api/packages?where[key][equals]=premium')
  const brand = await must(owner.get('/api/globals/brand'))
  const top = await first(owner, '/api/faqs?sort=_order')
  const question = unique('Moved to the top?')
  const faq = (
    await must(owner.post('/api/faqs', { question, answer: 'From **{{brand name}}**.' }))
  ).doc
  onTestFinished(async () => {
    await must(owner.patch(`/api/packages/${premium.id}`, { price: premium.price }))
    await must(owner.post('/api/globals/brand', { name: brand.name }))
    await must(owner.delete(`/api/faqs/${faq.id}`))
    await published()
  })

  await must(owner.patch(`/api/packages/${premium.id}`, { price: 6137 }))
  await must(owner.post('/api/globals/brand', { name: 'Lark & Reed' }))
  await must(owner.patch(`/api/faqs/${faq.id}?draft=true`, { question: 'A pending draft' }))
  const target = { id: top.id, key: top._order }
  const move = { collectionSlug: 'faqs', orderableFieldName: '_order', newKeyWillBe: 'less' }
  await must(owner.post('/api/reorder', { ...move, docsToMove: [faq.id], target }))
  await published()

  const page = await pageAt('/faq')
  expect(page).toContain('Premium Song is $61.37')
  expect(page).toContain('<strong>Lark &amp; Reed</strong>')
  expect(page).not.toMatch(/\{\{|A pending draft/)
  expect(page.indexOf(question)).toBeGreaterThan(0)
  expect(page.indexOf(question)).toBeLessThan(page.indexOf(top.question))
  expect(await pageAt('/')).toContain('61.37')
})

test('when publishing fails the last site stays, staff see why, and the next edit mends it', async () => {
  const staff = await editor()
  await published()
  const before = await pageAt('/faq')
  const faq = await first(staff, '/api/faqs')
  const mend = () => must(staff.patch(`/api/faqs/${faq.id}`, { question: faq.question }))
  onTestFinished(mend)

  await sql(`update faqs set question = 'For {{gold price}}?' where id = $1`, [faq.id])
  await sql('update content_version set version = version + 1')
  await expect
    .poll(() => must(staff.get('/api/publication')))
    .toEqual({ state: 'failed', reason: expect.stringContaining('{{gold price}}') })
  expect(await pageAt('/faq')).toBe(before)
  expect((await visitor().get('/api/health')).status).toBe(200)

  await mend()
  await published()
})
