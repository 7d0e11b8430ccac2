import { afterEach, beforeAll, expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { pageAt, published, unique } from '../../support/content.ts'
import { rememberLook, saveGlobal } from '../../support/look.ts'
import { editor } from '../../support/people.ts'

let putBack: () => Promise<void>
beforeAll(async () => void (putBack = await rememberLook()))
afterEach(() => putBack())

function linksIn(page: string, menu: string) {
  const [list] = new RegExp(`<nav aria-label="${menu}".*?</ul>`, 's').exec(page)!
  const links = [...list.matchAll(/<a [^>]*href="([^"]+)"[^>]*>\s*(.*?)\s*<\/a>/gs)]
  return links.map(([, href, label]) => `${label} ${href}`)
}
const header = async () => linksIn(await pageAt('/'), 'Main')

async function refusal(slug: string, changes: object) {
  const { status, body } = await (await editor()).post(`/api/globals/${slug}`, changes)
  expect(status).toBe(400)
  return JSON.stringify(body)
}

async function preview(slug: string, data: object): Promise<string> {
  const form = new URLSearchParams({ form: JSON.stringify({ slug, data }) })
  return must((await editor()).post('/preview', form))
}

test('the menus start as the shop has always had them', async () => {
  const page = await pageAt('/')
  const [how, pricing, reviews] = [
    'How It Works /how-it-works',
    'Pricing /#pricing',
    'Reviews /reviews',
  ]
  expect(linksIn(page, 'Main')).toEqual([
    'Home /',
    how,
    'Artists /artists',
    'Samples /samples',
    pricing,
    reviews,
  ])
  expect(linksIn(page, 'Quick Links')).toEqual([how, pricing, reviews])
  expect(linksIn(page, 'Occasions')).toContain('Wedding Songs /wedding-songs')
  expect(linksIn(page, 'Support')).toContain('FAQs /faq')
})

test('a link follows its page to a new address, and is left out while the page is off the site', async () => {
  const staff = await editor()
  const { doc } = await must(staff.post('/api/pages', { title: unique('About') }))
  onTestFinished(() => staff.delete(`/api/pages/${doc.id}`))
  const change = async (changes: object) => {
    await must(staff.patch(`/api/pages/${doc.id}`, changes))
    await published()
  }
  const about = { label: 'About', to: 'page', page: { relationTo: 'pages', value: doc.id } }
  const typed = { label: '<b>歌</b>', to: 'address', address: 'instagram.com/us' }
  const outside = '&lt;b&gt;歌&lt;/b&gt; https://instagram.com/us'
  await saveGlobal('menus', { header: [about, typed], footer: [{ heading: 'Us', links: [about] }] })
  expect(await header()).toEqual([`About /${doc.slug}`, outside])

  await change({ slug: `${doc.slug}-us` })
  expect(await header()).toEqual([`About /${doc.slug}-us`, outside])
  expect(linksIn(await pageAt('/'), 'Us')).toContain(`About /${doc.slug}-us`)

  await change({ _status: 'draft' })
  expect(await header()).toEqual([outside])
})

test("a typed address of an occasion's page is left out while there is no such page", async () => {
  const typed = (address: string) => ({ label: 'Songs', to: 'address', address })
  await saveGlobal('menus', { header: ['/proposal-songs', '/wedding-songs'].map(typed) })
  expect(await header()).toEqual(['Songs /wedding-songs'])
})

test('a shop without a footer menu can still be contacted', async () => {
  await saveGlobal('menus', { header: [{ label: 'News', to: 'blog' }], footer: [] })
  expect(await header()).toEqual(['News /blog'])
  expect(await pageAt('/')).toMatch(/<nav aria-label="Support".*Contact Us/s)
})

test('a link that leads nowhere, or a menu that cannot fit, is refused', async () => {
  const link = { label: 'Home', to: 'home' }
  const refused = (...links: object[]) => refusal('menus', { header: links })
  expect(await refused({ ...link, to: 'address', address: 'javascript:alert(1)' })).toContain(
    'a web address',
  )
  expect(await refused({ ...link, to: 'page' })).toContain('Please choose a page')
  expect(await refused(...Array(9).fill(link))).toContain('8')
  expect(await refused(...Array(3).fill({ ...link, label: 'W'.repeat(24) }))).toContain(
    'fit the header',
  )
})

test('a banner comes and goes at its times, with nobody at the CMS', async () => {
  const text = unique('Order by Friday')
  const inSeconds = (seconds: number) => new Date(Date.now() + seconds * 1000).toISOString()
  const isShown = async () => (await pageAt('/')).includes(text)

  const startsAt = inSeconds(8)
  await saveGlobal('banner', { text, startsAt })
  await expect.poll(isShown).toBe(true)
  expect(Date.now()).toBeGreaterThan(Date.parse(startsAt))

  const endsAt = inSeconds(8)
  await saveGlobal('banner', { endsAt })
  await expect.poll(isShown).toBe(false)
  expect(Date.now()).toBeGreaterThan(Date.parse(endsAt))

  expect(await refusal('banner', { startsAt: endsAt, endsAt: startsAt })).toContain('end after')
})

test('a banner fills in references, and keeps off quiet and private pages', async () => {
  await saveGlobal('banner', { text: 'Hurry, from {{basic price}}', label: 'Begin', to: 'create' })
  for (const path of ['/', '/faq', '/wedding-songs'])
    expect(await pageAt(path), path).toMatch(/Hurry, from \$\d.*?href="\/create"[^>]*>\s*Begin/s)
  for (const path of ['/memorial-songs', '/create', '/dashboard', '/song', '/receipt'])
    expect(await pageAt(path), path).not.toContain('Hurry')
})

test('a preview shows half-made menus, and a banner before its time', async () => {
  const links = [{ label: 'Typed', to: 'faq' }, {}, { label: 'Unchosen', to: 'page' }]
  const menus = await preview('menus', { header: links, footer: [{}] })
  expect(linksIn(menus, 'Main')).toEqual(['Typed /faq'])

  const banner = { text: unique('Next century'), startsAt: '2100-01-01T00:00:00Z' }
  await saveGlobal('banner', banner)
  expect(await preview('banner', banner)).toContain(banner.text)
  expect(await pageAt('/')).not.toContain(banner.text)
})
