import type { Page } from 'playwright/test'
import { expectUsable } from '../support/accessibility.ts'
import { applicationsFrom } from '../support/applications.ts'
import { audioFile } from '../support/audio-files.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, openBuilder, payWith, press, STORY } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { published, unique } from '../support/content.ts'
import { linkIn, waitForMail } from '../support/inbox.ts'
import { approveLyrics, LYRICS, sendLyrics } from '../support/lyrics.ts'
import { setUpProfile } from '../support/newcomer.ts'
import { admin, newCustomer, newEmail } from '../support/people.ts'
import { CARDS } from '../support/simulator.ts'

const PASSWORD = 'songs by the harbour wall'

interface Applicant {
  name: string
  email: string
  genre: { name: string; key: string }
  sample: string
}

async function apply(studio: Page, { name, email, genre }: Applicant) {
  await studio.goto('/join')
  await studio.getByLabel('Your name').fill(name)
  await studio.getByLabel('Email').fill(email)
  await studio.getByLabel('About you and your music').fill('I sing in the kitchen.')
  await studio.getByLabel(genre.name).check()
  await studio.getByLabel('Add a recording').setInputFiles(audioFile('mp3'))
  await press(studio, 'Send Application')
  await expect(studio.getByRole('heading', { name: 'We have your application' })).toBeVisible()
}

async function approve(desk: Page, { email }: Applicant) {
  const [{ id }] = await applicationsFrom(email)
  await desk.goto(`/cms/collections/artist-applications/${id}`)
  await press(desk, 'Approve')
  await press(desk, 'Approve and invite')
  await desk.getByRole('link', { name: 'Open their profile' }).click()
  await expect(desk.getByRole('region', { name: 'Artist terms' })).toContainText('Not accepted yet')
}

async function setUp(studio: Page, { email, genre, sample }: Applicant) {
  await studio.goto(linkIn(await waitForMail(email, 'You are invited'), 'type=invite'))
  await studio.getByLabel('New Password').fill(PASSWORD)
  await studio.getByLabel('Confirm Password').fill(PASSWORD)
  await press(studio, 'Update Password')
  await setUpProfile(studio, {
    genre: genre.name,
    title: sample,
    afterStep: async (step) => {
      if (['Languages', 'Samples', 'Terms'].includes(step)) await expectUsable(studio)
    },
  })
  await expect(studio.getByText('waiting for the shop to publish it')).toBeVisible()
}

async function publish(desk: Page, { sample }: Applicant) {
  await desk.reload()
  await expect(desk.getByLabel(`Publish the sample “${sample}”`)).toBeChecked()
  await desk.getByLabel('Surcharge for choosing them').fill('$15')
  await press(desk, 'Save share and surcharge')
  await expect(desk.getByText('Saved, for orders and offers from now on.')).toBeVisible()
  await desk
    .getByRole('button', { name: /^Publish/ })
    .first()
    .click()
  await expect(desk.getByRole('region', { name: 'From the artist' })).toBeHidden()
}

async function order(home: Page, { name, genre, sample }: Applicant) {
  await openBuilder(home, `/create?occasion=birthday&genre=${genre.key}#artist`)
  await home.getByLabel('Language of the song').selectOption('Welsh')
  await expect(home.getByText(`“${sample}”`)).toBeVisible()
  await expect(home.getByText('+$15 when chosen')).toBeVisible()
  await home.getByRole('radio', { name }).check()
  await expectUsable(home)
  await press(home, 'Continue')
  await home.getByLabel('Recipient name').fill('Mam')
  await home.getByLabel('Your story').fill(STORY)
  await press(home, 'Continue')
  await expectStep(home, 'Package')
  await home.getByRole('checkbox', { name: /^Read the lyrics before/ }).check()
  await press(home, 'Continue')
  await expect(home.getByText('Welsh', { exact: true })).toBeVisible()
  await expect(home.locator('.step-bar')).toContainText('$64.99')
  await press(home, 'Complete Order')
  await expect(home.getByText(`Chosen artist: ${name}`)).toBeVisible()
  await payWith(home, CARDS.pays)
  await expect(home.getByRole('heading', { name: 'Payment Successful' })).toBeVisible()
}

/** Returns the order's id. */
async function agreeOnLyrics(studio: Page, home: Page, { email }: Applicant) {
  const offer = linkIn(await waitForMail(email, 'A new order for you'), '/studio')
  await studio.goto(offer)
  await expect(studio.getByText('Welsh', { exact: true })).toHaveCount(1)
  await press(studio, 'Accept and Send Greeting')
  await sendLyrics(studio)
  await home.goto('/dashboard')
  await press(home, 'Read the Lyrics')
  await approveLyrics(home)
  return new URL(offer).searchParams.get('order')
}

async function record(studio: Page, desk: Page, orderId: string | null) {
  await studio.reload()
  await expect(studio.getByRole('textbox', { name: 'Lyrics', exact: true })).toHaveValue(LYRICS)
  await studio.getByLabel('Song file').setInputFiles(audioFile('wav'))
  await studio.getByLabel('Title').fill('The Lake')
  await studio.getByLabel('Use of AI').selectOption('none')
  await press(studio, 'Send for Check')
  await expect(studio.getByText('Song uploaded')).toBeVisible()
  await desk.goto(`/cms/collections/orders/${orderId}`)
  await press(desk, 'Release song')
  await expect(desk.locator('.ticket-status')).toHaveText('Completed')
}

test('an applicant joins on a phone, and delivers a first song with approved lyrics', async ({
  page: home,
  logInAs,
  otherBrowser,
  afterwards,
}) => {
  test.slow()
  const [owner, customer] = [await admin(), await newCustomer()]
  const { doc: genre } = await must(owner.post('/api/genres', { name: unique('Shanty') }))
  const artist = { name: unique('Zoë'), email: newEmail(), genre, sample: unique('Harbour Lights') }
  const studio = await otherBrowser(undefined, { viewport: { width: 390, height: 844 } })
  const desk = await otherBrowser(owner)
  afterwards(() => must(owner.patch(`/api/genres/${genre.id}`, { active: false })))
  await published()
  await test.step('they apply', () => apply(studio, artist))
  await test.step('an admin approves', () => approve(desk, artist))
  await test.step('they set up a profile and accept the terms', () => setUp(studio, artist))
  await test.step('the admin publishes it, with a surcharge', () => publish(desk, artist))
  await logInAs(customer)
  await test.step('a buyer orders from them in Welsh, lyrics first', () => order(home, artist))
  const id = await test.step('the lyrics are approved', () => agreeOnLyrics(studio, home, artist))
  await test.step('the song is recorded and checked', () => record(studio, desk, id))

  await home.goto(linkIn(await waitForMail(customer.email, /song.* is ready/i), '/dashboard'))
  await expect(home.getByRole('dialog').getByRole('link', { name: 'Download Song' })).toBeVisible()
  const sheet = await must(customer.get(`/api/orders/${id}/lyric-sheet`))
  expect(sheet).toMatchObject({ artistName: artist.name, lyrics: LYRICS })
})
