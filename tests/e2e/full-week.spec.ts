import { formatDay } from '../../cms/domain/values/moment.ts'
import { sidewaysScroll, violations } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, openBuilder, payWith, press, STORY, writeStory } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { askDate, genreWith } from '../support/diaries.ts'
import { aPaidOrder } from '../support/order-states.ts'
import { admin, newCustomer } from '../support/people.ts'
import { inDays } from '../support/promises.ts'
import { CARDS } from '../support/simulator.ts'

test.use({ timezoneId: 'UTC', viewport: { width: 390, height: 844 } })

test('a buyer in a full week gets an honest later date', async ({
  page,
  logInAs,
  allow,
  afterwards,
}) => {
  allow(409)
  const { genre, artists, close } = await genreWith({ songsPerWeek: 1 }, { songsPerWeek: 2 })
  const [busy, sooner] = artists
  const dayWith = async ({ artistId }) =>
    formatDay((await must(askDate({ genre, artistId }))).dueAt, 'UTC')
  const note = page.getByRole('region', { name: 'A later date' })
  afterwards(close)
  await aPaidOrder({ genre, artistId: busy.artistId })
  await logInAs(await newCustomer())
  await openBuilder(page, '/create?occasion=birthday')
  await press(page, 'Continue')
  await page.locator(`input[name=genre][value="${genre}"]`).check()
  await press(page, 'Continue')
  await page.getByRole('radio', { name: busy.name }).check()
  await press(page, 'Continue')
  await page.getByLabel('Recipient name').fill('Mum')
  await page.getByLabel('Your story').fill(STORY)
  await press(page, 'Continue')

  await test.step('the later date is told plainly, with no rush on sale', async () => {
    await expect(note).toContainText(`The earliest we can promise is ${await dayWith(busy)}`)
    await expect(note).toContainText('longer than the usual 3-5 days')
    await expect(page.getByRole('checkbox', { name: /Rush Delivery/ })).toBeHidden()
    await page.getByLabel('When do you need it?').fill(inDays(9))
    await expect(page.getByText('After your date')).toHaveCount(3)
    expect(await violations(page)).toEqual([])
    expect(await sidewaysScroll(page)).toBe(0)
  })

  await test.step('one tap switches to an artist who is sooner', async () => {
    await press(page, `Switch to ${sooner.name}`)
    await expect(note).toBeHidden()
    await press(page, 'Continue')
    await expect(page.getByText(/will be ready in time/)).toBeVisible()
    await expect(page.getByText('We hold your place for 30 minutes')).toBeVisible()
  })

  await test.step('someone else takes that place, and the buyer hears before paying', async () => {
    await aPaidOrder({ genre, artistId: sooner.artistId })
    const day = await dayWith(sooner)
    await press(page, 'Complete Order')
    await expect(page.getByRole('alert')).toContainText(`is now ${day}`)
    await expect(note).toContainText(day)
    await press(page, 'Complete Order')
    await payWith(page, CARDS.pays)
    await expect(page.getByText(`By ${day}`)).toBeVisible()
    await page.goto('/dashboard')
    await expect(page.getByRole('article')).toContainText(`Ready by ${day}`)
  })
})

test('"no hurry" is offered for a far day, and a failed quote claims no date', async ({
  page,
  allow,
}) => {
  allow(503)
  await writeStory(page)
  await press(page, 'Continue')
  const noHurry = page.getByRole('checkbox', { name: /^No hurry/ })
  await page.getByLabel('When do you need it?').fill(inDays(10))
  await expect(page.getByText('In time', { exact: true }).first()).toBeVisible()
  await expect(noHurry).toBeHidden()
  await page.getByLabel('When do you need it?').fill(inDays(40))
  await expect(noHurry).not.toBeChecked()
  await noHurry.check()
  await press(page, 'Continue')
  await expectStep(page, 'Review')
  const promise = page.getByText(`Ready by ${formatDay(inDays(33), 'UTC')}`)
  await expect(promise).toBeVisible()

  await page.route('/api/delivery-date?*', (route) => route.fulfill({ status: 503, json: {} }))
  await page.reload()
  await expect(page.getByText('We could not work out your date')).toBeVisible()
  await expect(page.getByText('Ready by')).toHaveCount(0)
  await page.unroute('/api/delivery-date?*')
  await press(page, 'Check the Date Again')
  await expect(promise).toBeVisible()
})

test('a date that is later because of the language says so', async ({ page, afterwards }) => {
  const away = { timeAway: [{ from: inDays(0), to: inDays(12) }] }
  const { genre, artists, close } = await genreWith(away, {})
  afterwards(close)
  await must((await admin()).patch(`/api/artists/${artists[0].artistId}`, { languages: ['cy'] }))
  await openBuilder(page, '/create?occasion=birthday')
  await press(page, 'Continue')
  await page.locator(`input[name=genre][value="${genre}"]`).check()
  await press(page, 'Continue')
  await page.getByLabel('Language of the song').selectOption('Welsh')
  await page.locator('.step-bar').getByRole('button').last().click()
  await page.getByLabel('Recipient name').fill('Mum')
  await page.getByLabel('Your story').fill(STORY)
  await press(page, 'Continue')
  await expect(page.getByRole('region', { name: 'A later date' })).toContainText(
    'Our artists in this style who sing in Welsh have no time before then',
  )
})
