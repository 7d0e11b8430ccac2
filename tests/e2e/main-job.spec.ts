import { readFile } from 'node:fs/promises'
import type { Page } from 'playwright/test'
import { audioFile, checksum } from '../support/audio-files.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, payWith, press, STORY } from '../support/builder.ts'
import type { TestFile } from '../support/client.ts'
import { linkIn, mailsTo, waitForMail } from '../support/inbox.ts'
import { freshCode, newCustomer, newEmail, visitor } from '../support/people.ts'
import { shop } from '../support/shop.ts'
import { CARDS } from '../support/simulator.ts'

const PASSWORD = 'a long walk by the lake'
const RECIPIENT = 'Zoë 🎂'

/** Returns the name of the artist who was chosen. */
async function buildOrder(laptop: Page) {
  await laptop.goto('/')
  await laptop.getByRole('main').getByRole('link', { name: 'Create Your Song' }).first().click()
  await laptop.getByRole('radio', { name: 'Birthday' }).check()
  await expect(laptop.locator('.step-bar')).toContainText('Ready by')
  await press(laptop, 'Continue')
  await laptop.getByRole('radio', { name: 'Pop' }).check()
  await press(laptop, 'Continue')
  const artist = laptop.getByRole('radiogroup', { name: 'Artist' }).getByRole('radio').first()
  await artist.check()
  const artistName = (await artist.getAttribute('aria-label')) as string
  await press(laptop, 'Continue')
  await laptop.getByLabel('Recipient name').fill(RECIPIENT)
  await laptop.getByLabel('Your story').fill(STORY)
  await press(laptop, 'Continue')
  await expect(laptop.getByRole('radio', { name: /Premium Song/ })).toBeChecked()
  await laptop.getByRole('checkbox', { name: /Extra Verse/ }).check()
  await press(laptop, 'Continue')
  await press(laptop, 'Complete Order')
  await expect(laptop.getByText('Please login to complete your order')).toBeVisible()
  return artistName
}

async function signUp(laptop: Page, phone: Page, email: string, artistName: string) {
  await laptop.getByRole('tab', { name: 'Sign Up' }).click()
  await laptop.getByLabel('Full Name').fill('Test Customer')
  await laptop.getByLabel('Email', { exact: true }).fill(email)
  await laptop.getByLabel('Password', { exact: true }).fill(PASSWORD)
  await press(laptop, 'Sign Up')
  await phone.goto(linkIn(await waitForMail(email, '', { containing: 'type=signup' }), 'token='))
  await expect(phone.getByRole('heading', { name: 'Confirm your email' })).toBeVisible()
  await phone.getByLabel('Password', { exact: true }).fill(PASSWORD)
  await press(phone, 'Confirm and Continue')
  await expectStep(phone, 'Review')
  for (const kept of [STORY, RECIPIENT, artistName, 'Extra Verse', '$64.99']) {
    await expect(phone.locator('main form')).toContainText(kept)
  }
}

async function deliver(desk: Page, orderId: string, song: TestFile) {
  const { admin } = shop().accounts
  await desk.goto(`/cms/collections/orders/${orderId}`)
  await desk.getByLabel('Email', { exact: true }).fill(admin.email)
  await desk.getByLabel('Password', { exact: true }).fill(admin.password)
  await press(desk, 'Login')
  await desk.getByLabel('Verification code').fill(await freshCode(admin.totpSecret as string))
  await press(desk, 'Verify')
  await expect(desk.getByText(STORY)).toBeVisible()
  await desk.getByLabel('Song file').setInputFiles(song)
  await desk.getByLabel('Title').fill('The Lake')
  await press(desk, 'Deliver song')
  await expect(desk.getByText('Upload Successful').first()).toBeVisible()
}

async function playAndDownload(phone: Page, email: string, orderId: string, song: TestFile) {
  await phone.goto(linkIn(await waitForMail(email, /ready/i), '/dashboard'))
  const details = phone.getByRole('dialog', { name: 'Order Details' })
  await details.getByRole('button', { name: 'Play The Lake' }).click()
  await expect
    .poll(async () => Number(await details.getByRole('slider').inputValue()))
    .toBeGreaterThan(0)

  const download = async (name: string) => {
    const started = phone.waitForEvent('download')
    await details.getByRole('link', { name }).click()
    return started
  }
  expect((await download('Download Song')).suggestedFilename()).toMatch(/The Lake.*\.mp3$/)
  const original = await readFile(await (await download('Original WAV')).path())
  expect(checksum(original)).toBe(checksum(song.buffer))

  const path = `/api/orders/${orderId}/download`
  expect((await visitor().get(path)).status).toBe(401)
  expect((await (await newCustomer()).get(path)).status).toBe(404)
  expect(await mailsTo(email, /receipt/i)).toHaveLength(1)
}

test('a visitor turns a story into a song that only they can play and download', async ({
  page: laptop,
  otherBrowser,
}) => {
  const email = newEmail()
  const song = audioFile('wav', { seconds: 5 })
  const phone = await otherBrowser()
  await phone.setViewportSize({ width: 390, height: 844 })

  const artistName = await test.step('they go from the home page through the six steps', () =>
    buildOrder(laptop))

  await test.step('they sign up, and the mail opens their draft in another browser', () =>
    signUp(laptop, phone, email, artistName))

  await test.step('they pay, and get one receipt', async () => {
    await press(phone, 'Complete Order')
    await payWith(phone, CARDS.pays)
    await expect(phone.getByRole('heading', { name: 'Payment Successful' })).toBeVisible()
    expect((await waitForMail(email, /receipt/i)).text).toContain('$64.99')
  })

  const [order] = await phone.evaluate(async () => (await (await fetch('/api/orders')).json()).docs)

  await test.step('an admin passes TOTP and uploads the song in the CMS', async () =>
    deliver(await otherBrowser(), order.id, song))

  await test.step('they play it and download it, and nobody else can', () =>
    playAndDownload(phone, email, order.id, song))
})
