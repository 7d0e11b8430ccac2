import { readFile } from 'node:fs/promises'
import type { Page } from 'playwright/test'
import { expectUsable } from '../support/accessibility.ts'
import { artistWithLogin } from '../support/artists.ts'
import { audioFile, checksum } from '../support/audio-files.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, openBuilder, payWith, press, STORY } from '../support/builder.ts'
import type { TestFile } from '../support/client.ts'
import { linkIn, waitForMail } from '../support/inbox.ts'
import { admin, newCustomer, type Person } from '../support/people.ts'
import { CARDS } from '../support/simulator.ts'

type Artist = Awaited<ReturnType<typeof artistWithLogin>>
type Takes = Record<'firstTake' | 'secondTake' | 'instrumental', TestFile>

/** The customer has `home`, the artist who makes the song has `studio`, and an admin has `desk`. */
interface Cast {
  home: Page
  studio: Page
  desk: Page
  customer: Person
  chosen: Artist
  maker: Artist
  otherBrowser(person: Person): Promise<Page>
}

const PHONE = { width: 390, height: 844 }

async function downloaded(page: Page, name: string) {
  const started = page.waitForEvent('download')
  await page.getByRole('link', { name }).click()
  return readFile(await (await started).path())
}

const detailsOn = (home: Page) => home.getByRole('dialog', { name: 'Order Details' })
const openTicket = (desk: Page, id: string) => desk.goto(`/cms/collections/orders/${id}`)
const openDetails = (home: Page, id: string) => home.goto(`/dashboard?order=${id}`)

async function upload(studio: Page, file: TestFile, more = async () => {}) {
  await studio.getByLabel('Song file').setInputFiles(file)
  await studio.getByLabel('Use of AI').selectOption('none')
  await more()
  await press(studio, 'Send for Check')
  await expect(studio.getByText('Song uploaded')).toBeVisible()
  await expect(studio.getByRole('main')).toBeFocused()
}

async function orderFromChosenArtist({ home, chosen }: Cast) {
  await openBuilder(home, `/create?occasion=birthday&genre=pop&artist=${chosen.artistId}#story`)
  await home.getByLabel('Recipient name').fill('Rosa')
  await home.getByLabel('Your story').fill(STORY)
  await press(home, 'Continue')
  await home.getByRole('radio', { name: /Deluxe/ }).check()
  await home.getByRole('checkbox', { name: /Rush Delivery/ }).check()
  await home.getByRole('checkbox', { name: /Instrumental/ }).check()
  await press(home, 'Continue')
  await expectStep(home, 'Review')
  await press(home, 'Complete Order')
  await home.getByLabel('Name', { exact: true }).fill('Test Customer')
  await home.getByLabel('Address', { exact: true }).fill('1 Lake Road')
  await home.getByLabel('City').fill('Duluth')
  await home.getByLabel('State', { exact: true }).fill('MN')
  await home.getByLabel('ZIP').fill('55802')
  await payWith(home, CARDS.pays)
  await expect(home.getByRole('heading', { name: 'Payment Successful' })).toBeVisible()
}

/** Returns the order's id, which the offer's mail gives. */
async function decline({ customer, chosen, otherBrowser }: Cast) {
  const offer = linkIn(await waitForMail(chosen.email, 'A rush order for you'), '/studio')
  const id = new URL(offer).searchParams.get('order') as string
  const theirs = await otherBrowser(chosen)
  await theirs.goto(offer)
  await press(theirs, 'Decline')
  await theirs.getByLabel('Reason').fill('On tour this week')
  await press(theirs, 'Decline Order')
  await expect(theirs.getByText('Nothing in your queue')).toBeVisible()
  await theirs.close()
  expect((await waitForMail(customer.email, 'A change of artist')).text).toContain(chosen.name)
  return id
}

async function reassignAndAccept({ desk, studio, maker }: Cast, id: string) {
  await openTicket(desk, id)
  await expect(desk.getByText('On tour this week')).toBeVisible()
  await press(desk, 'Reassign')
  await desk.getByRole('combobox', { name: /^Artist/ }).selectOption(maker.artistId)
  await press(desk, 'Reassign')
  await expect(desk.getByText('Artist changed')).toBeVisible()

  await studio.goto('/dashboard')
  await studio.getByRole('link', { name: 'Open the Studio' }).click()
  await expect(studio.getByText('Fee $82.00')).toBeVisible()
  await expectUsable(studio)
  await studio.getByRole('link', { name: /Rosa/ }).click()
  await expect(studio.getByText(STORY)).toBeVisible()
  await studio.getByLabel('Your greeting').fill('Hello! Which lake was it?')
  await press(studio, 'Accept and Send Greeting')
  await expect(studio.getByRole('log')).toContainText('Which lake was it?')
}

async function answerGreeting({ home }: Cast, id: string) {
  const details = detailsOn(home)
  await openDetails(home, id)
  await expect(details.getByRole('log')).toContainText('Which lake was it?')
  await expect(details).toContainText('The artist you chose was replaced')
  await details.getByLabel('Your message').fill('Lake Superior, in June')
  await press(home, 'Send Message')
  await expect(details.getByRole('log')).toContainText('Lake Superior')
}

async function uploadAndApprove(
  { studio, desk, customer }: Cast,
  id: string,
  { firstTake, instrumental }: Takes,
) {
  await studio.reload()
  await expect(studio.getByRole('log')).toContainText('Lake Superior')
  await upload(studio, firstTake, async () => {
    await studio.getByLabel('Instrumental file').setInputFiles(instrumental)
    await studio.getByLabel('Title').fill('Never Let Go First')
    await studio.getByLabel('Lyrics', { exact: true }).fill('Cold water, warm hands')
  })
  await expect(
    studio.getByRole('region', { name: 'Recordings' }).getByText('Waiting for check'),
  ).toHaveCount(2)
  await expectUsable(studio)
  expect((await customer.get(`/api/orders/${id}/download`)).status).toBe(404)

  await openTicket(desk, id)
  await expect(desk.getByText('Cold water, warm hands')).toBeVisible()
  await expect(desk.locator('.ticket h3').first()).toHaveText(/to check$/)
  await press(desk, 'Release instrumental')
  await expect(desk.getByText('The instrumental is released')).toBeVisible()
  await press(desk, 'Release song')
  await expect(desk.locator('.ticket-status')).toHaveText('Completed')
}

async function revise({ home, studio, desk, customer, maker }: Cast, id: string, takes: Takes) {
  const { firstTake, secondTake, instrumental } = takes
  await home.goto(linkIn(await waitForMail(customer.email, 'Your song is ready'), '/dashboard'))
  await press(home, 'Request a Revision')
  await home.getByLabel('What should change?').fill('A slower ending')
  await home.getByLabel('Moment in the song').fill('0:02')
  await press(home, 'Send Request')

  await studio.goto(linkIn(await waitForMail(maker.email, 'Revision requested'), '/studio'))
  await expect(studio.getByRole('region', { name: 'Revision requested' })).toContainText(
    'At 0:02: A slower ending',
  )
  await upload(studio, firstTake)
  await openTicket(desk, id)
  await press(desk, 'Send song back')
  await expect(desk.getByLabel('What to change')).toBeFocused()
  await desk.keyboard.type('This is the old take')
  await press(desk, 'Send song back')
  await expect(desk.getByText('Sent back to the artist')).toBeVisible()
  await studio.reload()
  await expect(studio.getByRole('region', { name: 'Sent back by the shop' })).toContainText(
    'This is the old take',
  )
  await upload(studio, secondTake)
  await openTicket(desk, id)
  await press(desk, 'Release song')
  await expect(desk.locator('.ticket-status')).toHaveText('Completed')

  await openDetails(home, id)
  const files = { 'Version 1': firstTake, 'Version 2': secondTake, Instrumental: instrumental }
  for (const [name, file] of Object.entries(files))
    expect(checksum(await downloaded(home, `Download ${name} as WAV`))).toBe(checksum(file.buffer))
}

async function shipAndReview({ home, desk, customer }: Cast) {
  await press(desk, 'Mark as shipped')
  await desk.getByLabel('Carrier').fill('USPS')
  await desk.getByLabel('Tracking number').fill('9400100000000000000001')
  await press(desk, 'Mark as shipped')
  const shipped = await waitForMail(customer.email, 'Your parcel is on its way')
  expect(shipped.text).toContain('9400100000000000000001')

  await detailsOn(home).getByRole('button', { name: 'Leave a Review' }).click()
  await home.getByRole('radio', { name: '5 stars' }).check()
  await home.getByLabel('Your review').fill('She cried, then played it again.')
  await press(home, 'Submit Review')
  await expect(home.getByText('Review submitted!')).toBeVisible()
}

async function payArtist({ desk, studio, maker }: Cast) {
  await desk.goto('/cms/collections/earnings')
  const balance = desk.getByRole('listitem').filter({ hasText: `${maker.name}: ` })
  await expect(balance).toContainText('$82.00 owed')
  await balance.getByRole('button', { name: 'Record payout' }).click()
  await balance.getByLabel('Reference').fill('Transfer 114')
  await balance.getByRole('button', { name: 'Record payout' }).click()
  await expect(balance).toContainText('$0.00 owed')
  expect(`${await downloaded(desk, 'Export payouts')}`).toContain(`"${maker.name}","Payout",82,`)

  await studio.goto(linkIn(await waitForMail(maker.email, 'We have paid you $82.00'), '/studio'))
  await expect(studio.getByRole('listitem').filter({ hasText: 'Transfer 114' })).toContainText(
    '-$82.00',
  )
  await expectUsable(studio)
}

async function takeBreak({ studio, customer, maker }: Cast) {
  await studio.getByRole('link', { name: 'Orders' }).click()
  await studio.getByLabel('I am taking orders').uncheck()
  await studio.getByLabel('Queue limit').fill('3')
  await press(studio, 'Save')
  await expect(studio.getByText('Availability saved')).toBeVisible()
  await studio.getByRole('link', { name: 'Profile' }).click()
  await studio.getByLabel('Bio').fill('Writes by the water.')
  await studio.getByLabel('Folk').check()
  await press(studio, 'Propose Changes')
  await expect(studio.getByText('waiting for the shop to publish it')).toBeVisible()
  await expectUsable(studio)
  const { body } = await customer.get(`/api/artists/${maker.artistId}`)
  expect(body).toMatchObject({ bio: 'Sings and plays.', availability: false })
}

test('a Deluxe rush order goes from a declined offer to a revised song, a parcel and a payout', async ({
  page: home,
  logInAs,
  otherBrowser,
}) => {
  test.slow()
  const [customer, chosen, maker] = await Promise.all([
    newCustomer(),
    artistWithLogin(),
    artistWithLogin(),
  ])
  await logInAs(customer)
  const [studio, desk] = [await otherBrowser(maker), await otherBrowser(await admin())]
  await studio.setViewportSize(PHONE)
  const [firstTake, secondTake, instrumental] = [3, 4, 5].map((seconds) =>
    audioFile('wav', { seconds }),
  )
  const takes = { firstTake, secondTake, instrumental }
  const cast = { home, studio, desk, customer, chosen, maker, otherBrowser }

  await test.step('the customer orders it from an artist of their choice', () =>
    orderFromChosenArtist(cast))

  const id = await test.step('that artist declines, and the customer is told', () => decline(cast))

  await test.step('an admin reassigns it, and the new artist accepts with a greeting', () =>
    reassignAndAccept(cast, id))

  await test.step('the customer answers, and could still cancel', () => answerGreeting(cast, id))

  await test.step('the artist uploads, and staff listen and approve', () =>
    uploadAndApprove(cast, id, takes))

  await test.step('the customer asks for a revision, and keeps both versions', () =>
    revise(cast, id, takes))

  await test.step('staff ship the CD, and the customer reviews the song', () => shipAndReview(cast))

  await test.step('an admin pays the artist, who sees it in their earnings', () => payArtist(cast))

  await test.step('the artist takes a break, and proposes a new bio', () => takeBreak(cast))
})
