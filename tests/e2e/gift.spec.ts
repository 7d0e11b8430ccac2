import jsQR from 'jsqr'
import type { Page } from 'playwright/test'
import sharp from 'sharp'
import { expectUsable } from '../support/accessibility.ts'
import { artistWithLogin } from '../support/artists.ts'
import { audioFile } from '../support/audio-files.ts'
import {
  addMemory,
  chooseMemory,
  collectMemories,
  hearName,
  recordName,
  tickBrief,
  unfoldWishes,
} from '../support/brief.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, openBuilder, payWith, press, STORY } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { letTimePass } from '../support/clock.ts'
import { photoFile } from '../support/content.ts'
import { sql } from '../support/database.ts'
import { movingThings, shownPhoto, unwrap } from '../support/gift-page.ts'
import { inHours, share, statusesBehind } from '../support/gifts.ts'
import { waitForMail } from '../support/inbox.ts'
import { aDeliveredOrder } from '../support/order-states.ts'
import { admin, newCustomer, type Person } from '../support/people.ts'
import { CARDS } from '../support/simulator.ts'
import { weigh } from '../support/weigh.ts'

test.use({ timezoneId: 'Asia/Tokyo' })

const SMALL_PHONE = { width: 320, height: 640 }
const NAME = 'Siobhán 湖'
const TITLE = 'The Lake <House>'
const DEDICATION = 'For every summer. <b>Love</b>'
const MEMORY = 'She rowed us home in the rain.'

async function scanCard(page: Page) {
  const picture = await page.getByRole('article').screenshot()
  const { data, info } = await sharp(picture)
    .ensureAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true })
  return jsQR(new Uint8ClampedArray(data), info.width, info.height)?.data ?? 'no code found'
}

/** The giver has `page`; the relative and the recipient have `phone`. */
interface Cast {
  page: Page
  phone: Page
  customer: Person
  artist: Awaited<ReturnType<typeof artistWithLogin>>
  otherBrowser(person: Person): Promise<Page>
  allow(status: number): void
}

async function orderSurprise({ page, customer, artist }: Cast) {
  await openBuilder(page, `/create?occasion=birthday&genre=other&artist=${artist.artistId}#story`)
  await page.getByLabel('Recipient name').fill(NAME)
  await page.getByLabel('Your story').fill(STORY)
  await unfoldWishes(page)
  await recordName(page)
  await press(page, 'Continue')
  await expectStep(page, 'Package')
  await press(page, 'Continue')
  await page.getByLabel('Keep it a surprise').check()
  await press(page, 'Complete Order')
  await payWith(page, CARDS.pays)
  await expect(page.getByRole('heading', { name: 'Payment Successful' })).toBeVisible()
  await waitForMail(customer.email, 'An update on order', { containing: '$49.99' })
}

/** Returns the link in the card's QR code. */
async function printCard({ page, phone }: Cast) {
  await press(page, 'Close')
  await press(page, 'Give the Song')
  await expect(page.getByRole('button', { name: 'Create Gift Link' })).toBeInViewport()
  await press(page, 'Create Gift Link')
  await page.getByText('Photos and your voice').click()
  await page.getByLabel('Add Photos').setInputFiles(await photoFile())
  await expect(page.getByRole('button', { name: 'Photo 1' })).toBeVisible()
  await page.getByText('Dedication and reveal').click()
  await page.getByLabel('Dedication').fill(DEDICATION)
  await press(page, 'Save Gift Page')
  await expect(page.getByText('The gift page is saved')).toBeVisible()
  await page.getByRole('link', { name: 'Printable Card' }).click()
  const scanned = await scanCard(page)
  await phone.goto(scanned)
  await expect(phone.getByRole('heading', { name: 'A song is on its way' })).toBeVisible()
  return scanned
}

async function setReveal({ page, customer }: Cast, id: string) {
  const day = inHours(48).slice(0, 10)
  await page.getByRole('link', { name: 'Your order' }).click()
  await page.getByText('Dedication and reveal').click()
  await page.getByLabel('Reveal at').fill(`${day}T18:00`)
  await press(page, 'Save Gift Page')
  await expect(page.getByText(/Locked until .* 6:00\sPM GMT\+9/)).toBeVisible()
  expect((await must(customer.get(`/api/orders/${id}/share`))).revealAt).toBe(
    `${day}T09:00:00.000Z`,
  )
}

async function makeSong({ artist, otherBrowser }: Cast, id: string) {
  await must(artist.post(`/api/orders/${id}/accept`))
  const studio = await otherBrowser(artist)
  await studio.goto(`/studio?order=${id}`)
  await hearName(studio)
  await expect(studio.getByText(MEMORY)).toBeVisible()
  await studio.getByLabel('Song file').setInputFiles(audioFile('mp3', { seconds: 20 }))
  await studio.getByLabel('Title', { exact: true }).fill(TITLE)
  await studio.getByLabel('Lyrics', { exact: true }).fill(`${NAME}, you rowed us home`)
  await studio.getByLabel('Use of AI').selectOption('none')
  await tickBrief(studio)
  await press(studio, 'Send for Check')
  await expect(studio.getByText('Song uploaded')).toBeVisible()
  const [song] = await sql('select id from songs where order_id = $1', [id])
  await must((await admin()).post(`/api/songs/${song.id}/release`))
}

async function listenAndThank({ phone, customer, artist }: Cast, id: string) {
  await letTimePass(id, { hours: 72 })
  await phone.reload()
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText(`A birthday song for ${NAME}`)
  await expectUsable(phone)
  const played = phone.waitForResponse(/\/played$/)
  await unwrap(phone)
  await played
  for (const words of [DEDICATION, 'you rowed us home', artist.name]) {
    await expect(phone.getByRole('article')).toContainText(words)
  }
  await expect(shownPhoto(phone)).toHaveAccessibleName('Photo 1 of 1')
  await expect(phone.getByRole('link', { name: 'Download' })).toBeHidden()
  await expectUsable(phone)
  const lockScreen = await phone.evaluate(() => {
    const { title, artist, artwork } = navigator.mediaSession.metadata!
    return [title, artist, artwork.length]
  })
  expect(lockScreen).toEqual([TITLE, artist.name, 1])

  await phone.getByLabel('Your thank-you').fill('I have played it all morning')
  await press(phone, 'Send Thank-You')
  await expect(phone.getByText('A thank-you has been sent.')).toBeVisible()
  for (const { email } of [customer, artist])
    await waitForMail(email, '', { containing: 'all morning' })
}

async function revokeLink({ page, phone, artist, allow }: Cast, link: string) {
  await page.reload()
  await expect(page.getByText('I have played it all morning')).toBeVisible()
  await expect(page.getByText(/^First played/)).toBeVisible()
  await press(page, 'Revoke')
  await press(page, 'Revoke the Link')
  await expect(page.getByRole('button', { name: 'Create Gift Link' })).toBeVisible()
  allow(404)
  await phone.reload()
  await expect(phone.getByRole('heading', { name: 'There is no song at this link' })).toBeVisible()
  expect(await statusesBehind(link)).toEqual([404])

  await page.getByRole('link', { name: 'Certificate' }).click()
  for (const words of [TITLE, artist.name, 'No generative AI was used', 'personal-use rights']) {
    await expect(page.getByRole('article')).toContainText(words)
  }
}

test('a gift goes from a recorded name and a memory to a thank-you', async ({
  page,
  logInAs,
  otherBrowser,
  allow,
}) => {
  test.slow()
  const [customer, artist] = await Promise.all([
    newCustomer(),
    artistWithLogin({ genres: ['other'] }),
  ])
  const phone = await otherBrowser()
  await phone.setViewportSize(SMALL_PHONE)
  await logInAs(customer)
  const cast = { page, phone, customer, artist, otherBrowser, allow }

  await test.step('the giver records the name, keeps it a surprise and pays', () =>
    orderSurprise(cast))
  const [{ id }] = (await must(customer.get('/api/orders'))).docs

  await test.step('a relative adds a memory', async () => {
    await page.getByRole('link', { name: 'Invite family and friends' }).click()
    await expect(page.getByRole('button', { name: 'Collect Memories' })).toBeInViewport()
    await addMemory(phone, await collectMemories(page), { author: 'An aunt', text: MEMORY })
    await chooseMemory(page, 'An aunt')
  })

  const link = await test.step('the giver prints a card before there is a song', () =>
    printCard(cast))

  await test.step('and sets the reveal by their own clock', () => setReveal(cast, id))

  await test.step('the artist hears the name, reads the memory and sends the song', () =>
    makeSong(cast, id))

  await test.step('until the reveal, the link gives out nothing', async () => {
    await phone.reload()
    await expect(phone.getByRole('timer')).toContainText('days')
    expect(await phone.content()).not.toMatch(/Siobhán|The Lake|rowed|every summer/)
    expect(await statusesBehind(link)).toEqual([403])
    await expectUsable(phone)
  })

  await test.step('then the recipient listens, and says thank you', () => listenAndThank(cast, id))

  await test.step('the giver sees it, revokes the link and keeps the certificate', () =>
    revokeLink(cast, link))
})

test('a memorial page is light and quiet, and opens by itself at its reveal', async ({
  page,
  otherBrowser,
}) => {
  const order = await aDeliveredOrder({ occasion: 'memorial', recipientName: 'Rose' })
  const link = await share(order, { dedication: 'We miss you.' })
  await page.setViewportSize(SMALL_PHONE)
  const { script, addresses } = await weigh(page, link)
  if (process.env.SHOW_SIZES) console.log('/song', { script })
  expect(script).toBeGreaterThan(1)
  expect(script).toBeLessThanOrEqual(30)
  expect(addresses.filter((url) => url.includes('/audio'))).toEqual([])
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('In memory of Rose')
  expect(await page.locator('body').innerText()).not.toContain('!')
  await expectUsable(page)
  await press(page, 'Listen')
  await expect(page.getByRole('button', { name: 'Share This Song' })).toBeVisible()
  expect(await movingThings(page)).toBe(0)
  expect(await page.content()).not.toContain('Make a song')
  await expectUsable(page)
  // An open page could still be reporting the play when the link is locked.
  await page.close()

  const waiting = await otherBrowser()
  await waiting.clock.install()
  await share(order, { revealAt: inHours(1) })
  await waiting.goto(link)
  await expect(waiting.getByText('It opens on')).toBeVisible()
  await expect(waiting.getByRole('timer')).toBeHidden()
  await letTimePass(order.id, { hours: 1 })
  await waiting.clock.fastForward('01:00:00')
  await expect(waiting.getByText('We miss you.')).toBeVisible()
})
