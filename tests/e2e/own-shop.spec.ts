import type { Page } from 'playwright/test'
import { expectUsable } from '../support/accessibility.ts'
import { audioFile } from '../support/audio-files.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, payWith, press } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { waitForMail } from '../support/inbox.ts'
import { startLiveShop } from '../support/live-shop.ts'
import { svgLogo } from '../support/look.ts'
import { newCustomer } from '../support/people.ts'
import { inDays } from '../support/promises.ts'
import { CARDS } from '../support/simulator.ts'

const NAME = "Bell & Lark's Songs"
const BANNER = 'Asking on Valentine’s Day? Order by February 7.'

let live: Awaited<ReturnType<typeof startLiveShop>>
test.beforeAll(async () => {
  test.setTimeout(240_000)
  live = await startLiveShop()
})
test.afterAll(() => live?.stop())

/** The state of the site is read by the CMS's script, so it shows once the form is listening. */
async function open(page: Page, path: string) {
  await page.goto(`/cms/${path}`)
  await expect(page.getByRole('status').filter({ hasText: /live|Publishing/ })).toBeVisible()
}

async function save(page: Page, button = 'Save') {
  await press(page, button)
  await expect(page.locator('.toast-success')).toBeVisible()
}

async function choose(page: Page, field: string, option: string) {
  await page.locator(`#field-${field} .rs__control`).click()
  await page.getByRole('option', { name: option }).click()
}

async function setBrand(page: Page) {
  await open(page, 'globals/brand')
  await page.getByLabel('Shop name').fill(NAME)
  await page.getByLabel('Support address').fill('hello@bellandlark.example')
  await page.getByRole('button', { name: 'Midnight' }).click()
  await page.locator('#field-logo').getByRole('button', { name: 'Create New' }).click()
  const drawer = page.locator('.doc-drawer')
  await drawer.locator('input[type=file]').setInputFiles(svgLogo({ colour: '#27427a' }))
  await drawer.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(drawer).toBeHidden()
  await press(page, 'Save')
  await expect(page.getByText('Updated successfully')).toBeVisible()

  await open(page, 'globals/legal-details')
  await page.getByLabel('Legal name').fill('Bell & Lark Ltd')
  await page.getByLabel('Postal address').fill('1 Harbour Row\nPortland, Maine')
  await save(page)
}

async function stockCatalogue(page: Page) {
  await open(page, 'collections/occasions')
  await page.waitForURL(/limit=/)
  await page.getByRole('link', { name: 'Proposal' }).click()
  await save(page, 'Publish changes')

  await open(page, 'collections/genres/create')
  await page.locator('#field-name').fill('Jazz')
  await save(page, 'Publish changes')

  await open(page, 'collections/packages/create')
  await page.locator('#field-name').fill('The Trio')
  await page.getByLabel('Description').fill('Piano, bass and brushes, recorded live.')
  await page.getByLabel('Price').fill('149')
  for (const [range, min, max] of [
    ['songMinutes', '3', '5'],
    ['deliveryDays', '5', '8'],
  ]) {
    await page.locator(`#field-${range}__min`).fill(min)
    await page.locator(`#field-${range}__max`).fill(max)
  }
  await save(page)

  await open(page, 'collections/artists/create')
  await page.locator('#field-name').fill('Ada Bell')
  await page.getByLabel('Bio').fill('A pianist who sings for small rooms.')
  await choose(page, 'genres', 'Jazz')
  await save(page, 'Publish changes')

  await open(page, 'collections/samples/create')
  await page.locator('input[type=file]').setInputFiles(audioFile('mp3'))
  await page.locator('#field-title').fill('Say Yes Slowly')
  const facts = { artist: 'Ada Bell', occasion: 'Proposal', genre: 'Jazz', mood: 'Romantic' }
  for (const [field, option] of Object.entries(facts)) await choose(page, field, option)
  await save(page)
}

async function writePages(page: Page) {
  await open(page, 'collections/pages/create')
  await press(page, 'Add Section')
  await press(page, 'Text')
  await page.locator('[data-lexical-editor]').fill('We began by writing for our friends’ weddings.')
  await page.locator('#field-title').fill('About')
  await page.locator('#field-intro').fill('Two musicians, one piano, and your story.')
  await press(page, 'Add Section')
  await press(page, 'Artists')
  await save(page, 'Publish changes')

  await open(page, 'globals/menus')
  await page.locator('#field-header').getByRole('button', { name: 'Add Link' }).click()
  await choose(page, 'header__6__to', 'One of your pages')
  await choose(page, 'header__6__page', 'About')
  await page.locator('#field-header__6__label').fill('About')
  await save(page)

  await open(page, 'globals/banner')
  await page.locator('#field-text').fill(BANNER)
  for (const [end, days] of Object.entries({ Starts: -2, Ends: 30 })) {
    const moment = page.getByRole('group', { name: end, exact: true })
    await moment.locator('[type=date]').fill(inDays(days))
    await moment.getByLabel('Time').fill('09:00')
  }
  await save(page)
}

async function buy(page: Page) {
  await page.goto('/')
  await page.getByRole('main').locator('a[href="/proposal-songs"]').first().click()
  await expect(page.getByRole('main')).toContainText('Say Yes Slowly')
  await page.getByRole('main').locator('a[href^="/create"]').first().click()
  await expect(page.locator('.step-bar')).toContainText('Ready by')
  await expect(page.getByRole('radio', { name: 'Proposal' })).toBeChecked()
  await press(page, 'Continue')
  await page.getByRole('radio', { name: 'Jazz' }).check()
  await press(page, 'Continue')
  await page.getByRole('radio', { name: 'Ada Bell' }).check()
  await press(page, 'Continue')
  await page.getByLabel('Recipient name').fill('Robin')
  await page.getByLabel('Your story').fill('We met when the last ferry did not come.')
  await press(page, 'Continue')
  await page.getByRole('radio', { name: 'The Trio' }).check()
  await press(page, 'Continue')
  await expectStep(page, 'Review')
  await press(page, 'Complete Order')
  await payWith(page, CARDS.pays)
  await expect(page.getByRole('heading', { name: 'Payment Successful' })).toBeVisible()
}

test('in the browser alone, an empty live shop becomes its owner’s, opens and sells', async ({
  page,
  logInAs,
  otherBrowser,
  allow,
}) => {
  test.setTimeout(480_000)
  // The payment page belongs to the demo shop, whose simulator this one borrows.
  allow(/^A request left the shop: http:\/\/127\.0\.0\.1:/)
  const { owner } = live
  await logInAs(owner)
  await test.step('it gets a name, a logo, a colour and a seller', () => setBrand(page))
  await test.step('it gets Proposal, Jazz, a package, an artist and a sample', () =>
    stockCatalogue(page))
  await test.step('it gets an About page in its menu, and a banner', () => writePages(page))

  await test.step('it opens', async () => {
    await open(page, '')
    await press(page, 'Open the shop')
    await press(page, 'Open')
    await expect(page.getByText('The shop is open.')).toBeVisible()
    await expect.poll(async () => (await owner.get('/api/publication')).body.state).toBe('live')
  })

  const customer = await newCustomer()
  const theirs = await otherBrowser(customer)
  await test.step('a visitor finds all of it, and nothing of Serenade', async () => {
    await theirs.goto('/')
    const header = theirs.getByRole('banner')
    await expect(header.locator('img')).toBeVisible()
    await expect(theirs.getByRole('complementary', { name: 'Announcement' })).toHaveText(BANNER)
    await header.getByRole('link', { name: 'About' }).click()
    await expect(theirs.getByRole('main')).toContainText('our friends’ weddings')
    await theirs.setViewportSize({ width: 390, height: 800 })
    for (const path of ['/', '/proposal-songs', '/about']) {
      await theirs.goto(path)
      await expect(header.getByText(NAME)).toBeInViewport({ ratio: 1 })
      expect(await theirs.locator('body').innerText()).not.toContain('Serenade')
      await expectUsable(theirs)
    }
  })

  await test.step('the terms name the new package, and a phone shows the way to publish', async () => {
    await theirs.goto('/terms')
    await expect(theirs.getByRole('main')).toContainText('The Trio takes 5-8 days')
    const [about] = (await must(owner.get('/api/pages'))).docs
    await page.setViewportSize({ width: 390, height: 800 })
    await open(page, `collections/pages/${about.id}`)
    await expect(page.getByRole('button', { name: /^Publish/ })).toBeInViewport({ ratio: 1 })
  })

  await test.step('it sells a Jazz proposal song in the new package', async () => {
    await buy(theirs)
    expect((await must(owner.get('/api/orders'))).docs).toMatchObject([
      { status: 'paid', occasion: 'proposal', genre: 'jazz', amountPaid: 14900 },
    ])
    const receipt = await waitForMail(customer.email, 'Your receipt', { containing: 'The Trio' })
    expect(receipt.from).toMatchObject([{ name: NAME }])
  })
})
