import { afterEach, expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { newArtist, pageAt, published, unique } from '../../support/content.ts'
import { fieldErrors, siteContent, videoFile } from '../../support/pages.ts'
import { editor, visitor } from '../../support/people.ts'
import { shop } from '../../support/shop.ts'

const content = siteContent()
afterEach(content.tidyUp)

function expectInOrder(html: string, texts: string[]) {
  expect(texts.filter((text) => !html.includes(text))).toEqual([])
  expect(texts.toSorted((one, other) => html.indexOf(one) - html.indexOf(other))).toEqual(texts)
}

const metaOf = (html: string, name: string) =>
  new RegExp(`<meta (?:name|property)="${name}" content="([^"]*)"`).exec(html)?.[1]

test('a page shows its ten kinds of section in order, and nothing hidden or unpublished', async () => {
  const [photo, video] = [await content.photo(), await content.video()]
  const unlisted = await newArtist({ _status: 'draft' })
  onTestFinished(async () => (await editor()).delete(`/api/artists/${unlisted.id}`))
  const chosen = [unlisted.id, shop().accounts.artist.artistId]
  const page = await content.page({
    layout: [
      {
        blockType: 'hero',
        heading: '<b>Hello</b> 歌 🎶',
        buttonLabel: 'Ask',
        buttonLink: 'a@b.co',
      },
      { blockType: 'richText', body: 'Only **{{basic price}}**' },
      { blockType: 'richText', body: 'Not ready yet', hidden: true },
      { blockType: 'picture', photo: photo.id, caption: 'Our wall' },
      { blockType: 'video', video: video.id, caption: 'Our film' },
      { blockType: 'faq', heading: 'Our answers' },
      { blockType: 'pricing', heading: 'Our prices' },
      { blockType: 'reviews', heading: 'Our praise' },
      { blockType: 'artists', heading: 'Our people', chosen },
      { blockType: 'samples', heading: 'Our songs' },
      { blockType: 'callToAction', heading: 'Our invitation' },
    ],
  })
  await published()

  const html = await pageAt(`/${page.slug}`)
  const ours = 'wall film answers prices praise people songs invitation'.split(' ')
  expectInOrder(html.slice(html.indexOf('<main')), [
    '&lt;b&gt;Hello&lt;/b&gt; 歌 🎶</h1>',
    'href="mailto:a@b.co"',
    'Only <strong>$24.99</strong>',
    ...ours.map((word) => `Our ${word}`),
  ])
  expect(html).toContain(`/artists/${chosen[1]}`)
  expect(html).not.toContain(unlisted.name)
  expect(html).not.toContain('Not ready yet')
  const answer = JSON.stringify(await must(visitor().get(`/api/pages/${page.id}`)))
  expect(answer).not.toContain('Not ready yet')
  expect(answer).not.toContain(unlisted.name)
  expect(await pageAt('/sitemap.xml')).toContain(`/${page.slug}<`)
})

test.each([
  [[{ blockType: 'carousel' }], 'layout', /must be one of hero/],
  [Array(41).fill({ blockType: 'pricing' }), 'layout', /up to 40 sections/],
  [[{ blockType: 'hero' }], 'layout.0.heading', /required/],
  [[{ blockType: 'richText', body: '{{gold price}}' }], 'layout.0.body', /gold price/],
  [[{ blockType: 'hero', heading: 'A', buttonLink: 'ask us' }], 'layout.0.buttonLink', /such as/],
])('a wrong section is refused by its field (%#)', async (layout, path, reason) => {
  const refused = await (await editor()).post('/api/pages', { title: unique('Wrong'), layout })
  expect(refused.status).toBe(400)
  expect(fieldErrors(refused)[path]).toMatch(reason)
})

test("the home page's and a landing page's sections are reordered, hidden and added to", async () => {
  const staff = await editor()
  const home = await must(staff.get('/api/globals/home-page?depth=0'))
  const query = 'where[occasion][equals]=wedding&depth=0'
  const [wedding] = (await must(staff.get(`/api/occasion-pages?${query}`))).docs
  async function arrange(change: (layout: any[]) => object[]) {
    const live = (page: any) => ({ layout: change(page.layout), _status: 'published' })
    await must(staff.post('/api/globals/home-page', live(home)))
    await must(staff.patch(`/api/occasion-pages/${wedding.id}`, live(wedding)))
  }
  onTestFinished(() => arrange((layout) => layout))

  await arrange((layout) => [
    { blockType: 'richText', body: 'A word from us' },
    ...layout.toReversed().map((row) => ({ ...row, hidden: row.blockType === 'reviews' })),
  ])
  await published()
  for (const [path, page, reviews] of [
    ['/', home, 'After they pressed play'],
    ['/wedding-songs', wedding, 'In their own words'],
  ]) {
    const html = await pageAt(path)
    expectInOrder(html, ['</h1>', 'A word from us', page.closing.title, 'id="pricing"'])
    expect(html).not.toContain(reviews)
  }

  await arrange((layout) => layout.filter(({ blockType }) => blockType !== 'pricing'))
  await published()
  expect(await pageAt('/faq')).not.toMatch(/href="\/#pricing"[^>]*>\s*(View )?Pricing/)
})

test('posts are listed and fed newest first, without drafts, and one with no date gets today', async () => {
  const older = await content.post({ date: '2001-02-03T12:00:00.000Z', intro: 'Salt & <pepper>' })
  const newer = await content.post({ layout: [{ blockType: 'richText', body: 'First words.' }] })
  const draft = await content.post({ _status: 'draft' })
  await must((await editor()).patch(`/api/posts/${older.id}`, { title: older.title }))
  await published()

  const [list, feed] = [await pageAt('/blog'), await visitor().get('/blog/feed.xml')]
  for (const text of [list, feed.body]) {
    expectInOrder(text, [`/blog/${newer.slug}`, 'First words.', `/blog/${older.slug}`])
    expect(text).not.toContain(draft.slug)
  }
  expect(feed.headers.get('content-type')).toContain('xml')
  expect(feed.body).toContain('<pubDate>Sat, 03 Feb 2001 12:00:00 GMT</pubDate>')
  expect(feed.body).not.toContain('<pepper>')
  expect(await pageAt(`/blog/${older.slug}`)).toContain('February 3, 2001')
  expect(Math.abs(Date.parse(newer.date) - Date.now())).toBeLessThan(36 * 3_600_000)
  expect((await visitor().get(`/blog/${draft.slug}`)).status).toBe(404)
  expect((await visitor().get(`/api/posts/${draft.id}`)).status).toBe(404)
})

test('a page has the search text and picture that staff chose, or else its own', async () => {
  const staff = await editor()
  const photo = await content.photo()
  const meta = { title: 'Found "here"', description: 'From {{basic price}}', image: photo.id }
  const chosen = await content.page({ intro: 'Unused', meta })
  const plain = await content.page({ intro: 'Who we are' })
  const saveFaq = (title: string | null) =>
    must(staff.post('/api/globals/other-pages', { faq: { meta: { title } } }))
  await saveFaq('Ask away')
  onTestFinished(() => saveFaq(null))
  await published()

  const html = await pageAt(`/${chosen.slug}`)
  expect(html).toContain('<title>Found &quot;here&quot;')
  expect(metaOf(html, 'description')).toBe('From $24.99')
  expect(metaOf(html, 'og:description')).toBe('From $24.99')
  const image = await visitor().get(metaOf(html, 'og:image')!)
  expect(image.headers.get('content-type')).toMatch(/^image/)
  expect(metaOf(html, 'og:image')).toContain('/api/photos/file/')

  const own = await pageAt(`/${plain.slug}`)
  expect([metaOf(own, 'og:title'), metaOf(own, 'description')]).toEqual([plain.title, 'Who we are'])
  expect(metaOf(await pageAt('/faq'), 'og:title')).toBe('Ask away')
})

test('a video is made to play everywhere, loses its notes and gets a still; other files are refused', async () => {
  const video = await content.video(videoFile('mov'))
  expect(video).toMatchObject({ name: 'Our studio', poster: expect.any(String) })
  const address = `/api/videos/file/${video.filename}`
  const { bytes, headers } = await visitor().get(address)
  expect(headers.get('content-type')).toBe('video/mp4')
  expect([bytes.includes('avc1'), bytes.includes('Telltale')]).toEqual([true, false])
  expect((await visitor().get(address, { range: 'bytes=0-1' })).status).toBe(206)

  const letter = { name: 'film.mp4', mimeType: 'video/mp4', buffer: Buffer.from('Dear all') }
  const refused = await (await editor()).upload('/api/videos', letter)
  expect([refused.status, refused.error]).toEqual([400, expect.stringContaining('MP4, MOV')])
})
