import { expect, test } from '../support/browser.ts'
import {
  expectStep,
  openBuilder,
  payWith,
  press,
  reachReview,
  writeStory,
} from '../support/builder.ts'
import { must } from '../support/client.ts'
import { waitForMail } from '../support/inbox.ts'
import { newCustomer, visitor } from '../support/people.ts'
import { inDays } from '../support/promises.ts'
import { CARDS } from '../support/simulator.ts'

// Whichever is on another day than UTC now.
const timezoneId = new Date().getUTCHours() < 11 ? 'Etc/GMT+12' : 'Pacific/Kiritimati'

test.describe('far from UTC', () => {
  test.use({ timezoneId })

  test('builder, success page, receipt and a browser elsewhere name one day', async ({
    page,
    logInAs,
    otherBrowser,
  }) => {
    const customer = await newCustomer()
    await logInAs(customer)
    await reachReview(page)
    const promise = await page.getByText(/^Ready by \w+day,/).textContent()
    const day = promise.split(', ')[1]
    await press(page, 'Complete Order')
    await payWith(page, CARDS.pays)
    await expect(page.getByText(promise.replace('Ready by', 'By'))).toBeVisible()
    expect((await waitForMail(customer.email, 'receipt')).text).toContain(`have it by ${day},`)

    const abroad = await otherBrowser(customer, { timezoneId: 'UTC' })
    await abroad.goto('/dashboard')
    await expect(abroad.getByRole('article')).toContainText(promise)
  })
})

test('each package tells the truth about rush, its parcel and a date that is half typed', async ({
  page,
}) => {
  await writeStory(page)
  await press(page, 'Continue')
  const date = page.getByLabel('When do you need it?')
  const card = (name: string) =>
    page.locator('label.pick', { has: page.getByRole('radio', { name }) })

  await date.pressSequentially('0214')
  for (const button of ['Continue', '6 Review']) {
    await press(page, button)
    await expect(page.getByText('Please complete the date')).toBeVisible()
    await expectStep(page, 'Package')
  }

  await date.fill(inDays(2))
  await expect(card('Basic')).toContainText('With rush, on the day itself')
  await date.fill(inDays(4))
  await expect(card('Deluxe')).toContainText(/Parcel by \w+, \w+ \d.*Song in time, parcel later/)
  await page.getByRole('checkbox', { name: /Rush Delivery/ }).check()
  await expect(card('Basic')).toContainText('24-48 hour delivery')
  await expect(card('Basic')).not.toContainText('day delivery')

  await page.getByRole('checkbox', { name: /Print/ }).check()
  await expect(page.getByText('We send CDs and prints only to: United States.')).toBeVisible()
  await press(page, 'Continue')
  await expect(page.getByText(/A parcel follows by \w+day/)).toBeVisible()
})

test('a customer is told when their artist does not play their style', async ({ page }) => {
  const { artists } = await must(visitor().get('/api/artist-choices'))
  const { id, name } = artists.find(({ genres }) => !genres.includes('reggae'))
  await openBuilder(page, `/create?occasion=wedding&genre=reggae&artist=${id}#artist`)
  await expect(page.getByText(`${name} does not usually play Reggae`)).toBeVisible()
})
