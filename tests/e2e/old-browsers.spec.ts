import type { Page } from 'playwright/test'
import { TOO_NEW } from '../lint/browser-features.ts'
import { audioFile } from '../support/audio-files.ts'
import { expect, test } from '../support/browser.ts'
import { sql } from '../support/database.ts'
import { payWith, press, reachReview } from '../support/builder.ts'
import { addMessage, addPhotos, giftApi, inHours, share } from '../support/gifts.ts'
import { aDeliveredOrder } from '../support/order-states.ts'
import { newCustomer } from '../support/people.ts'
import { CARDS } from '../support/simulator.ts'

function takeAway(page: Page, features: { owner: string; name: string }[]) {
  return page.addInitScript((features) => {
    for (const { owner, name } of features) {
      const holder = owner === 'Window' ? window : window[owner]
      for (const place of [holder, holder?.prototype])
        if (place) Reflect.deleteProperty(place, name)
    }
  }, features)
}

test('a customer pays with only what every supported browser has', async ({ page, logInAs }) => {
  await takeAway(page, [...TOO_NEW, { owner: 'String', name: 'toWellFormed' }])
  await logInAs(await newCustomer())
  await reachReview(page)
  expect(await page.evaluate(() => 'togglePopover' in document.body)).toBe(false)
  await press(page, 'Complete Order')
  await payWith(page, CARDS.pays)
  await expect(page.getByRole('heading', { name: 'Payment Successful' })).toBeVisible()
})

test('only an older browser is told that it is too old', async ({ page }) => {
  const note = page.getByText('This browser is too old for the shop')
  await page.goto('/create')
  await expect(note).toBeHidden()

  // To a browser from before the `lh` unit, it is a unit like this one.
  await page.route('**/*.css', async (route) => {
    const response = await route.fetch()
    await route.fulfill({ response, body: (await response.text()).replaceAll('1lh', '1unknown') })
  })
  await page.reload()
  await expect(note).toBeVisible()
  await expect(note).toContainText('Safari 16.4, Firefox 128, Chrome 111')
})

const SHORTCOMINGS: Record<string, (page: Page) => Promise<unknown>> = {
  'cannot run modules': (page) =>
    page.route('**/song.astro*.js', (route) =>
      route.fulfill({ contentType: 'text/javascript', body: '' }),
    ),
  'cannot read layered styles': (page) =>
    takeAway(page, [{ owner: 'Window', name: 'CSSLayerBlockRule' }]),
  'lacks a method': (page) => takeAway(page, [{ owner: 'Element', name: 'replaceChildren' }]),
}

for (const [shortcoming, cause] of Object.entries(SHORTCOMINGS)) {
  test(`a gift plays on a tablet that ${shortcoming}`, async ({ page }) => {
    const file = audioFile('mp3', { seconds: 20 })
    const order = await aDeliveredOrder({ file, title: 'The <Lake>' })
    const played = async () =>
      (await sql('select first_played_at as at from gifts where order_id = $1', [order.id]))[0].at
    const link = await share(order, {
      dedication: 'For <b>every</b> summer',
    })
    await cause(page)
    await page.goto(link, { waitUntil: 'commit' })
    await page.waitForURL('**/plain')
    await expect(page.getByRole('heading', { name: 'The <Lake>' })).toBeVisible()
    await expect(page.getByText('For <b>every</b> summer')).toBeVisible()
    // The giver has not allowed a download, which the browser's own player would offer in its menu.
    await expect(page.locator('audio')).toHaveAttribute('controlslist', 'nodownload')
    expect(await played()).toBeNull()
    await page.locator('audio').press('Space')
    await expect.poll(played).not.toBeNull()
    await expect
      .poll(() => page.locator('audio').evaluate((audio: HTMLAudioElement) => audio.currentTime))
      .toBeGreaterThan(0)
  })
}

test('the plain page has the spoken message and the photos', async ({ page }) => {
  const order = await aDeliveredOrder()
  const link = await share(order)
  await Promise.all([addPhotos(order, 2), addMessage(order)])
  await page.goto(`${giftApi(link)}/plain`)
  await page.getByLabel('The spoken message').press('Space')
  await expect(page.getByLabel('The spoken message')).toHaveJSProperty('ended', true)
  await expect(page.getByRole('img', { name: 'Photo 2' })).not.toHaveJSProperty('naturalWidth', 0)
})

test('the plain page keeps a locked gift secret, and explains a closed link', async ({
  page,
  allow,
}) => {
  allow(404)
  const order = await aDeliveredOrder({ recipientName: 'Siobhán' })
  const link = await share(order, { revealAt: inHours(5), dedication: 'A secret' })
  await takeAway(page, [{ owner: 'Window', name: 'CSSLayerBlockRule' }])
  await page.goto(link, { waitUntil: 'commit' })
  await expect(page.getByText('Come back on')).toBeVisible()
  expect(await page.content()).not.toMatch(/Siobhán|A secret|<audio/)

  await page.goto('/song/unknown', { waitUntil: 'commit' })
  await page.waitForURL('**/plain')
  await expect(page.getByRole('heading', { name: 'There is no song at this link' })).toBeVisible()
})
