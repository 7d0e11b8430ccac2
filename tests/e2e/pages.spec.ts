import { expectUsable } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { must } from '../support/client.ts'
import { expectRefusal } from '../support/cms-form.ts'
import { published, unique } from '../support/content.ts'
import { siteContent } from '../support/pages.ts'
import { editor } from '../support/people.ts'
import { weigh } from '../support/weigh.ts'

const content = siteContent()
test.beforeEach(({ afterwards }) => afterwards(content.tidyUp))

const PASTED = `<ol><li>Tell us<ol><li>Names</li><li>Places</li></ol></li><li>Listen</li></ol>
<p><a href="mailto:hello@example.com">Write to us</a> or
<a href="https://example.com/" target="_blank">visit</a></p>`

test('an editor writes a page, is refused an address, and visitors read what was pasted', async ({
  page,
  logInAs,
  allow,
  otherBrowser,
  afterwards,
}) => {
  const [staff, title] = [await editor(), unique('About')]
  await logInAs(staff)
  await page.goto('/cms/collections/pages/create')
  await expect(page.getByRole('status').filter({ hasText: /live|Publishing/ })).toBeVisible()
  await page.getByRole('button', { name: 'Add Section' }).click()
  await page.getByRole('button', { name: 'Text', exact: true }).click()
  const text = page.locator('[data-lexical-editor]')
  await text.click()
  await text.evaluate((element, html) => {
    const clipboardData = new DataTransfer()
    clipboardData.setData('text/html', html)
    element.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }))
  }, PASTED)
  await expect(text).toContainText('Write to us')
  await page.locator('#field-title').fill(title)

  allow(400)
  await page.locator('#field-slug').fill('FAQ')
  const publish = page.getByRole('button', { name: 'Publish changes' })
  await expectRefusal(publish, page.getByText('/faq is reserved').first())
  await page.locator('#field-slug').fill('')
  await publish.click()
  await page.waitForURL(/pages\/[\da-f-]{36}/)
  const saved = new URL(page.url()).pathname.replace('/cms/collections', '/api')

  afterwards(() => must(staff.delete(saved)))
  await published()
  const site = await otherBrowser()
  await site.goto(`/${title.toLowerCase().replace(' ', '-')}`)
  await expect(site.getByRole('heading', { level: 1 })).toHaveText(title)
  await expect(site.locator('.prose > ol > li')).toHaveText(['Tell usNamesPlaces', 'Listen'])
  const link = (name: string) => site.getByRole('main').getByRole('link', { name, exact: true })
  await expect(link('Write to us')).toHaveAttribute('href', 'mailto:hello@example.com')
  await expect(link('visit')).toHaveAttribute('target', '_blank')
})

test('a page of every section is light and usable, and its video loads on play and never over a song', async ({
  page,
}) => {
  const [photo, video] = [await content.photo(), await content.video()]
  const { slug } = await content.page({
    layout: [
      { blockType: 'hero', heading: 'Donaudampfschifffahrtsgesellschaft', photo: photo.id },
      { blockType: 'richText', body: `## Our story\n\n${'unbroken'.repeat(20)}` },
      { blockType: 'picture', photo: photo.id, heading: 'Our wall' },
      { blockType: 'video', video: video.id, caption: 'Our film', transcript: 'Hello.' },
      ...['samples', 'artists', 'reviews', 'pricing', 'faq'].map((blockType) => ({ blockType })),
      { blockType: 'callToAction', heading: 'Begin yours' },
    ],
  })
  await published()

  const { script, css, addresses } = await weigh(page, `/${slug}`)
  expect(script).toBeLessThanOrEqual(15)
  expect(css).toBeLessThanOrEqual(20)
  expect(addresses.filter((url) => url.includes('/api/videos/'))).toEqual([])
  await page.setViewportSize({ width: 320, height: 700 })
  await expectUsable(page)

  const [film, song] = [page.getByLabel('Our film'), page.locator('song-player').first()]
  await song.getByRole('button').click()
  await expect(song).toHaveAttribute('data-playing')
  await film.evaluate((element: HTMLVideoElement) => Object.assign(element, { loop: true }).play())
  await expect(film).toHaveJSProperty('videoWidth', 640)
  await expect(song).not.toHaveAttribute('data-playing')
  await song.getByRole('button').click()
  await expect(film).toHaveJSProperty('paused', true)
})
