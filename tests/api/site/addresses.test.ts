import { afterEach, expect, test } from 'vitest'
import { isReserved } from '../../../cms/features/site/addresses/reserved.ts'
import { must } from '../../support/client.ts'
import { pageAt, published, unique } from '../../support/content.ts'
import { fieldErrors, siteContent } from '../../support/pages.ts'
import { editor, visitor } from '../../support/people.ts'
import { publishedRoutes } from '../../support/routes.ts'

const content = siteContent()
afterEach(content.tidyUp)

const aSlug = (word: string) => unique(word).replace(' ', '-')

async function move(collection: string, { id }: { id: string }, slug: string) {
  await must((await editor()).patch(`/api/${collection}/${id}`, { slug, _status: 'published' }))
}

async function whereTo(path: string) {
  const { status, headers } = await visitor().get(path)
  return status === 301 ? headers.get('location') : status
}

async function refusalOf(slug: string, collection = 'pages') {
  const refused = await (await editor()).post(`/api/${collection}`, { title: 'Refused', slug })
  expect(refused.status, slug).toBe(400)
  return fieldErrors(refused).slug
}

test('an address is made from any title, and the page is served and previewed there', async () => {
  const titles = {
    'Bell & Lark’s Café!': '/bell-and-larks-cafe',
    '私たちの 物語': '/私たちの-物語',
    'Road trip songs': '/road-trip-songs',
    '500': '/500',
    'Price index': '/price-index',
    ['語'.repeat(100)]: `/${'語'.repeat(100)}`,
  }
  for (const title of Object.keys(titles)) await content.page({ title })
  await published()

  for (const [title, path] of Object.entries(titles)) {
    const heading = `${title.replace('&', '&amp;')}</h1>`
    const html = await pageAt(path)
    expect(html).toContain(heading)
    expect(html).toMatch(new RegExp(`rel="canonical" href="[^"]+${encodeURI(path)}"`))
    expect(await must((await editor()).get(`/preview${path}`))).toContain(heading)
  }
  expect(await refusalOf('🎶')).toMatch(/a letter or a digit/)
  expect(await refusalOf('語'.repeat(101))).toMatch(/100 characters/)
})

test("the shop's own addresses are refused, however they are typed", async () => {
  for (const slug of [
    'FAQ',
    '/create/',
    'api',
    'cms',
    'preview',
    'Preview Pane',
    'wedding-songs',
  ]) {
    expect(await refusalOf(slug)).toMatch(/is reserved/)
  }
  expect(await refusalOf('page', 'posts')).toMatch(/is reserved/)

  await published()
  const { docs } = await must(visitor().get('/api/pages?limit=100'))
  const chosenByStaff = (route: string) =>
    /^\/blog\/|-songs$/.test(route) || docs.some(({ slug }: any) => route === `/${slug}`)
  expect(publishedRoutes().filter((route) => !isReserved(route) && !chosenByStaff(route))).toEqual(
    [],
  )
})

test('an address belongs to one page, even as a draft or when several ask at once', async () => {
  const staff = await editor()
  const page = await content.page()
  const next = aSlug('next')
  await must(staff.patch(`/api/pages/${page.id}?draft=true`, { slug: next }))
  for (const slug of [page.slug.toUpperCase(), next]) {
    expect(await refusalOf(slug)).toContain(`is taken by the page “${page.title}”`)
  }
  expect((await content.post({ slug: page.slug })).slug).toBe(page.slug)

  const slug = aSlug('wanted')
  const tries = await Promise.allSettled([1, 2, 3, 4].map(() => content.page({ slug })))
  expect(tries.filter(({ status }) => status === 'fulfilled')).toHaveLength(1)
})

test('old addresses lead straight to the newest, once that is published', async () => {
  const [page, post] = [await content.page({ slug: aSlug('古い') }), await content.post()]
  const [second, third] = [aSlug('second'), aSlug('third')]
  await must((await editor()).patch(`/api/pages/${page.id}?draft=true`, { slug: second }))
  await move('posts', post, second)
  await published()
  expect([await whereTo(`/${page.slug}`), await whereTo(`/${second}`)]).toEqual([200, 404])
  expect(await whereTo(`/blog/${post.slug}`)).toBe(`/blog/${second}`)

  await move('pages', page, second)
  await move('pages', page, third)
  await published()
  expect(await whereTo(`/${page.slug}?utm_source=card`)).toBe(`/${third}?utm_source=card`)
  expect(await whereTo(`/${second.toUpperCase()}/`)).toBe(`/${third}`)
  expect(await whereTo('/redirects.json')).toBe(404)

  await move('pages', page, second)
  await published()
  expect([await whereTo(`/${second}`), await whereTo(`/${third}`)]).toEqual([200, `/${second}`])
})

test('a new page takes over an old address, and a page that is gone leaves no redirect', async () => {
  const staff = await editor()
  const page = await content.page()
  const second = aSlug('second')
  await move('pages', page, second)
  await move('pages', page, aSlug('third'))
  const heir = await content.page({ slug: page.slug })
  await must(staff.patch(`/api/pages/${page.id}`, { _status: 'draft' }))
  await published()
  expect(await pageAt(`/${page.slug}`)).toContain(heir.title)
  expect(await whereTo(`/${second}`)).toBe(404)

  const waiting = () => must(staff.get(`/api/redirects/count?where[from][equals]=/${second}`))
  expect(await waiting()).toEqual({ totalDocs: 1 })
  await must(staff.delete(`/api/pages/${page.id}`))
  expect(await waiting()).toEqual({ totalDocs: 0 })
})

test('staff redirect an address of an earlier site, but none in use and none in a circle', async () => {
  const staff = await editor()
  const old = `/${aSlug('old')}/about.php`
  const to = (url: string) => ({ type: 'custom', url })
  await content.add('redirects', {
    from: `https://old.example${old.toUpperCase()}`,
    to: to('/faq'),
  })
  await published()
  expect(await whereTo(old)).toBe('/faq')

  for (const [from, url, reason] of [
    ['/faq', '/', /is reserved/],
    [old, '/', /already has a redirect/],
    ['/round', '/round', /is itself redirected/],
    ['/nowhere', 'not an address', /such as/],
  ] as const) {
    const refused = await staff.post('/api/redirects', { from, to: to(url) })
    expect(Object.values(fieldErrors(refused)).join()).toMatch(reason)
  }
})
