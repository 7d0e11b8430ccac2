import type { Page } from 'playwright/test'
import { expectUsable } from '../support/accessibility.ts'
import { audioFile } from '../support/audio-files.ts'
import { expect, test } from '../support/browser.ts'
import { press } from '../support/builder.ts'
import { must } from '../support/client.ts'
import {
  lyricLine,
  movingThings,
  shownPhoto,
  songTime,
  sungLine,
  unwrap,
} from '../support/gift-page.ts'
import { addMessage, addPhotos, giftApi, inHours, share } from '../support/gifts.ts'
import { aDeliveredOrder } from '../support/order-states.ts'
import { recordingFrom } from '../support/recordings.ts'
import { translatePage } from '../support/translator.ts'

test.use({ viewport: { width: 390, height: 750 } })

const LINES = [
  'You rowed us <b>home</b>',
  'כל הדרכים מובילות הביתה',
  'The lake is still',
  'Goodnight',
]
const DEDICATION = `For every summer${'\nand every cold swim'.repeat(20)}\nWith love`
const LRC = `[Verse]\n[00:00.50]${LINES[0]}\n[00:20.00]${LINES[1]}\n[00:30.00]\n[00:40.00]${LINES[2]}\n[00:55.00]${LINES[3]}`

let order: Awaited<ReturnType<typeof aDeliveredOrder>>
let link: string

test.beforeAll(async () => {
  const file = audioFile('mp3', { seconds: 60, ffmpegArgs: ['-ar', '22050'] })
  order = await aDeliveredOrder({ file, title: 'The Lake', lyrics: LRC })
  link = await share(order, { dedication: DEDICATION })
  await Promise.all([addPhotos(order, 5), addMessage(order, recordingFrom('Chrome', 20))])
})

/** As in Safari, an element plays only within a tap, or if a tap has started it before. */
function demandATap(page: Page) {
  return page.addInitScript(() => {
    const [allowed, { play }] = [new WeakSet(), HTMLMediaElement.prototype]
    HTMLMediaElement.prototype.play = function () {
      if (window.event?.type === 'click') allowed.add(this)
      return allowed.has(this) ? play.call(this) : Promise.reject(new Error('Not allowed'))
    }
  })
}

const windOn = (page: Page, audio: string, seconds: number) =>
  page.locator(audio).evaluate((element: HTMLAudioElement, to) => {
    element.currentTime = to
  }, seconds)

test('one tap plays the message and then the song, which the photos and lyrics follow', async ({
  page,
  context,
}) => {
  const photos = new Set<string | null>()
  page.on('request', (request) => {
    const { pathname, searchParams } = new URL(request.url())
    if (pathname.endsWith('/photo')) photos.add(searchParams.get('id'))
  })
  const plays: string[] = []
  page.on('request', (request) => request.url().endsWith('/played') && plays.push(request.url()))
  await demandATap(page)
  await page.goto(link)
  await expect(page.getByRole('button', { name: 'Unwrap' })).toBeVisible()
  expect(photos.size).toBe(0)

  await unwrap(page)
  await press(page, 'Pause')
  await expectUsable(page)
  expect([plays.length, await songTime(page), photos.size]).toEqual([0, 0, 1])
  await press(page, 'Resume')
  await windOn(page, '.gift-message audio', 19.8)
  await expect(sungLine(page)).toHaveText(LINES[0])
  await expect
    .poll(
      async () => (await must(order.customer.get(`/api/orders/${order.id}/share`))).firstPlayedAt,
    )
    .not.toBeNull()

  // The lines are gliding, and Playwright would scroll the page each time it missed one.
  await lyricLine(page, LINES[1]).click({ scroll: 'none' })
  await press(page, 'Pause The Lake')
  expect(await songTime(page)).toBeGreaterThanOrEqual(20)
  await expect(sungLine(page)).toHaveText(LINES[1])
  await expect(shownPhoto(page)).toHaveAccessibleName('Photo 2 of 5')
  await expect.poll(() => photos.size).toBe(3)
  await expect.poll(() => movingThings(page)).toBe(0)
  await expectUsable(page)

  await test.step('someone who scrolls the lyrics is left where they are', async () => {
    await page.evaluate(translatePage)
    await sungLine(page).hover({ scroll: 'none' })
    await page.mouse.wheel(0, -150)
    await expect(page.getByRole('button', { name: 'Follow the Song' })).toBeVisible()
    await windOn(page, 'song-player audio', 56)
    await expect(sungLine(page)).toHaveText('Goodnight')
    await expect(shownPhoto(page)).toHaveAccessibleName('Photo 5 of 5')
    await expect(sungLine(page)).not.toBeInViewport()
    await page.getByRole('button', { name: 'Follow the Song' }).click({ scroll: 'none' })
    await expect(sungLine(page)).toBeInViewport()
  })

  await test.step('the keyboard chooses a line', async () => {
    await lyricLine(page, 'Goodnight').press('ArrowUp')
    await page.keyboard.press('Enter')
    await expect(sungLine(page)).toHaveText(LINES[2])
  })

  await test.step('the end leads to sharing and the thank-you', async () => {
    await windOn(page, 'song-player audio', 59.8)
    const lastWords = page.locator('header').getByText('For every summer')
    await expect(lastWords).toBeInViewport({ ratio: 1 })
    const cutOff = await lastWords.evaluate((words) => words.scrollHeight - words.clientHeight)
    expect(cutOff, 'less than a line').toBeLessThan(10)
    await expect(page.getByRole('button', { name: 'Play The Lake' })).toBeInViewport({ ratio: 1 })
    await context.grantPermissions(['clipboard-read', 'clipboard-write'])
    await press(page, 'Share')
    await expect(page.getByText('Link copied')).toBeVisible()
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(link)
    await press(page, 'Say Thank You')
    await expect(page.getByLabel('Your thank-you')).toBeFocused()
    const onward = page.getByRole('link', { name: 'Make a song for someone' })
    await expect(onward).toHaveAttribute('href', '/create?utm_source=gift')
  })
})

test('the song plays when the message fails, and nothing moves for someone who asked for that', async ({
  page,
  allow,
}) => {
  allow(503)
  await demandATap(page)
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.route('**/message?*', (route) => route.fulfill({ status: 503 }))
  await page.goto(link)
  await press(page, 'Unwrap')
  expect(await movingThings(page)).toBe(0)
  await expect(sungLine(page)).toHaveText(LINES[0])
  expect(await movingThings(page)).toBe(0)
})

test('a page that was open when its link was locked shows the countdown, and no advice to try again', async ({
  page,
  allow,
}) => {
  allow(403, 404)
  const other = await aDeliveredOrder()
  await page.goto(await share(other))
  await expect(page.getByRole('button', { name: 'Unwrap' })).toBeVisible()
  await share(other, { revealAt: inHours(5), timeZone: 'UTC' })
  await press(page, 'Unwrap')
  await expect(page.locator('body')).toHaveAttribute('data-state', 'locked')
})

test('the album is fetched ahead of the reader, and leaves out a photo that has gone', async ({
  page,
  allow,
}) => {
  allow(404)
  const { photos } = await must(order.customer.get(giftApi(link)))
  const gone = new URL(photos[2].url, link).searchParams.get('id')
  await page.route(`**/photo?id=${gone}*`, (route) => route.fulfill({ status: 404 }))
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await page.goto(link)
  await unwrap(page)
  await press(page, 'Skip to the Song')
  await press(page, 'More below')
  const album = page.getByRole('group', { name: 'Photos' })
  await expect(album.getByRole('img')).toHaveCount(2)
  await expect(album.getByRole('figure')).toHaveCount(4)
  await expect(album).not.toBeInViewport()
  await expect(page.getByText('Verse', { exact: true })).toBeVisible()
})

test('a remote runs the full-screen view, which keeps the screen on', async ({ page }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      document.body.dataset.awake = 'yes'
      return { released: false, release: async () => undefined } as WakeLockSentinel
    }
  })
  await page.setViewportSize({ width: 960, height: 540 })
  await page.goto(link)
  await press(page, 'Full Screen')
  await expect(page.locator('html:fullscreen')).toBeAttached()
  await expect(page.locator('body')).toHaveAttribute('data-awake', 'yes')
  for (const key of ['Enter', 'ArrowRight']) await page.keyboard.press(key)
  await expect(sungLine(page)).toHaveText(LINES[0])
  for (const line of LINES.slice(1, 3)) {
    await page.keyboard.press('ArrowDown')
    await expect(sungLine(page)).toHaveText(line)
  }
  await expect(page.locator('.gift-deck')).toHaveCSS('opacity', '0')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('button', { name: 'Play The Lake' })).toBeFocused()
  await expectUsable(page)
  await page.keyboard.press('Escape')
  await expect(page.getByLabel('Your thank-you')).toBeVisible()
  await expect(page.locator('html:fullscreen')).not.toBeAttached()
})

test('on an iPhone the stage fills the window instead, and Back leaves it', async ({ page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(Element.prototype, 'requestFullscreen'))
  await page.goto(link)
  await press(page, 'Full Screen')
  await expect(page.getByText('For every summer')).toBeHidden()
  await unwrap(page)
  await press(page, 'Skip to the Song')
  await page.goBack()
  await expect(page.getByLabel('Your thank-you')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Pause The Lake' })).toBeVisible()
  await page.reload()
  await expect(page.getByRole('button', { name: 'Play The Lake' })).toBeVisible()
})
