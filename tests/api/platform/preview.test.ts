import { expect, onTestFinished, test } from 'vitest'
import { type Client, must } from '../../support/client.ts'
import { newArtist, pageAt, published, unique } from '../../support/content.ts'
import { editor, newCustomer, visitor } from '../../support/people.ts'
import { newStaff } from '../../support/staff.ts'

function previewForm(client: Client, slug: string, data: object, headers = {}) {
  const body = new URLSearchParams({ form: JSON.stringify({ slug, data }) })
  return client.post('/preview', body, headers)
}

async function aDraft(collection: string, fields: object) {
  const staff = await editor()
  const draft = { ...fields, _status: 'draft' }
  const { doc } = await must(staff.post(`/api/${collection}?draft=true`, draft))
  onTestFinished(() => staff.delete(`/api/${collection}/${doc.id}`))
  return doc
}

test('only staff who have passed two-step login see a draft, and it is never kept or published', async () => {
  const page = await aDraft('pages', { title: unique('Secret plans') })
  const preview = await (await editor()).get(`/preview/${page.slug}`)

  expect(preview.status).toBe(200)
  expect(preview.body).toContain(page.title)
  expect(preview.body).toContain('Preview: only staff see this')
  expect(preview.headers.get('cache-control')).toBe('no-store')
  expect(preview.headers.get('x-robots-tag')).toBe('noindex')
  expect(preview.headers.get('content-security-policy')).toContain("frame-ancestors 'self'")

  for (const outsider of [visitor(), await newCustomer(), await newStaff('editor')]) {
    const opened = await outsider.get(`/preview/${page.slug}`)
    expect(opened.status).toBe(303)
    expect(opened.headers.get('location')).toBe(`/auth?next=%2Fpreview%2F${page.slug}`)
    expect((await previewForm(outsider, 'pages', { id: page.id })).status).toBe(403)
  }
  const foreign = { origin: 'https://elsewhere.example' }
  expect((await previewForm(await editor(), 'pages', page, foreign)).status).toBe(403)

  await published()
  expect((await visitor().get(`/${page.slug}`)).status).toBe(404)
  expect(await pageAt('/sitemap.xml')).not.toContain(page.slug)
  expect(await pageAt('/')).not.toContain('only staff see this')
})

test('a preview holds the drafts of its own page, and of no other', async () => {
  const staff = await editor()
  const faq = await aDraft('faqs', { question: unique('Is this a draft?'), answer: 'Yes.' })
  const artist = await newArtist({ _status: 'draft' })
  onTestFinished(() => staff.delete(`/api/artists/${artist.id}`))

  expect(await must(staff.get('/preview/faq'))).toContain(faq.question)
  expect(await must(staff.get(`/preview/artists/${artist.id}`))).toContain(artist.bio)
  expect(await must(staff.get('/preview/artists'))).not.toContain(artist.name)
  const missing = await staff.get('/preview/no-such-page')
  expect([missing.status, missing.body]).toEqual([404, 'No page or draft has this address.'])
})

test('a form is previewed as it stands, half filled in, and nothing of it is saved or sold', async () => {
  const staff = await editor()
  const page = await aDraft('pages', { title: unique('Saved title') })
  const heading = unique('<b>Typed</b> 歌')
  const layout = ['hero', 'richText', 'picture', 'video'].map((blockType) => ({ blockType }))
  const typed = { id: page.id, title: heading, slug: 'Half typ', layout }
  expect(await must(previewForm(staff, 'pages', typed))).toContain('&lt;b&gt;Typed&lt;/b&gt; 歌')
  expect((await must(staff.get(`/api/pages/${page.id}?draft=true`))).title).toBe(page.title)

  expect(await must(previewForm(staff, 'home-page', { heading: 'Only typed' }))).toContain('typed')

  const catalogue = await must(visitor().get('/api/catalogue'))
  const [first] = (await must(staff.get('/api/packages'))).docs
  expect(await must(previewForm(staff, 'packages', { ...first, price: 123 }))).toContain('$1.23')
  expect(await must(visitor().get('/api/catalogue'))).toEqual(catalogue)

  expect((await previewForm(staff, 'users', { id: staff.id })).status).toBe(404)
  expect((await previewForm(staff, 'pages', {})).status).toBe(400)
})
