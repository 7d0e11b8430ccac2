import { expect, test } from '../support/browser.ts'
import { expectStep, openBuilder, press, STORY } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { published, unique } from '../support/content.ts'
import { admin, newCustomer } from '../support/people.ts'

test('an owner adds an occasion, a genre and a package, and a customer can choose them', async ({
  page,
  logInAs,
  otherBrowser,
  allow,
  afterwards,
}) => {
  const owner = await admin()
  const [occasion, genre, pack] = ['Retirement', 'Jazz', 'Sketch'].map(unique)
  const added: string[] = []
  async function add(list: string, name: string, button: string, fillMore = async () => {}) {
    await page.goto(`/cms/collections/${list}/create`)
    await page.locator('#field-name').fill(name)
    await fillMore()
    await press(page, button)
    await page.waitForURL(/[\da-f-]{36}$/)
    added.push(`/api/${list}/${page.url().slice(-36)}`)
  }

  afterwards(async () => {
    for (const path of added) await owner.delete(path)
  })
  await logInAs(owner)
  await add('genres', genre, 'Publish changes')
  await add('packages', pack, 'Save', async () => {
    await page.getByLabel('Description').fill('A verse and a chorus.')
    await page.getByLabel('Price').fill('19')
    for (const range of ['songMinutes', 'deliveryDays']) {
      await page.locator(`#field-${range}__min`).fill('1')
      await page.locator(`#field-${range}__max`).fill('2')
    }
  })
  await add('occasions', occasion, 'Publish changes')

  await test.step('its page starts from standard words', async () => {
    await press(page, 'Edit its page')
    await expect(page.locator('#field-heading')).toHaveValue(new RegExp(`^${occasion} songs`))
    await page.locator('#field-heading').fill('Forty years in one song')
    await press(page, 'Publish changes')
    await expect(page.getByText('Updated successfully')).toBeVisible()
    await published()
    await page.goto('/cms/collections/occasions')
    await expect(page.getByRole('row', { name: "Father's Day" })).toContainText('Once published')
  })

  const shopper = await otherBrowser(await newCustomer())
  await test.step('a customer goes from its tile to the review', async () => {
    await shopper.goto('/')
    await shopper.getByRole('main').getByRole('link', { name: occasion }).click()
    await expect(shopper.getByRole('heading', { level: 1 })).toHaveText('Forty years in one song')
    await shopper.getByRole('main').locator('a[href^="/create"]').first().click()
    await expect(shopper.locator('.step-bar')).toContainText('Ready by')
    await expect(shopper.getByRole('radio', { name: occasion })).toBeChecked()
    await press(shopper, 'Continue')
    await shopper.getByRole('radio', { name: genre }).check()
    await press(shopper, 'Continue')
    await expectStep(shopper, 'Artist')
    await press(shopper, 'Continue')
    await shopper.getByLabel('Recipient name').fill('Dad')
    await shopper.getByLabel('Your story').fill(STORY)
    await press(shopper, 'Continue')
    await shopper.getByRole('radio', { name: pack }).check()
    await press(shopper, 'Continue')
    await expectStep(shopper, 'Review')
    for (const words of [occasion, genre, pack, '$19.00'])
      await expect(shopper.getByRole('main')).toContainText(words)
  })

  await test.step('a genre that is retired meanwhile is asked for again, and the story is kept', async () => {
    allow(400)
    await must(owner.patch(added[0], { active: false }))
    await shopper.getByRole('button', { name: /Complete Order/ }).click()
    await expect(shopper.getByText('The style that you chose is no longer offered')).toBeVisible()
    await shopper.getByRole('radio', { name: 'Folk' }).check()
    await openBuilder(shopper, '/create#story')
    await expect(shopper.getByLabel('Your story')).toHaveValue(STORY)
  })
})
