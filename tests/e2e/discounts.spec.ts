import { expect, test } from '../support/browser.ts'
import { expectStep, payWith, press, writeStory } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { newCode, newDiscount } from '../support/discounts.ts'
import { admin, newCustomer } from '../support/people.ts'
import { CARDS } from '../support/simulator.ts'

test('a code from a link follows the draft, and another can be typed in its place', async ({
  page,
  logInAs,
}) => {
  const owner = await admin()
  const [linked, typed] = [await newDiscount(owner), await newDiscount(owner, { amountOff: 695 })]
  const total = page.locator('.step-bar')
  await logInAs(await newCustomer())
  await page.goto(`/faq?code=${linked.code.toLowerCase()}`)
  await expect(page.getByText('We have kept your code')).toBeVisible()
  await writeStory(page)
  await expect(page.getByText(`${linked.code} takes 20% off your order.`)).toBeVisible()
  await press(page, 'Continue')
  await expect(total).toContainText('Total $39.99')

  const field = page.getByLabel('Discount code')
  await field.fill('no such code')
  await field.press('Enter')
  await expect(page.getByRole('alert')).toContainText('We do not know the code NOSUCHCODE')
  await expect(total).toContainText('Total $49.99')
  await field.fill(` ${typed.code.toLowerCase()} `)
  await press(page, 'Apply')
  await expect(total).toContainText('Total $43.04')
  await expect(page.getByText(`${typed.code} takes $6.95 off your order.`)).not.toContainText(
    'save',
  )
  await page.reload()
  await expect(total).toContainText('Total $43.04')
  await press(page, 'Continue')
  await expectStep(page, 'Review')
  await press(page, 'Complete Order')
  await payWith(page, CARDS.pays)
  await expect(page.getByText('Your receipt for $43.04')).toBeVisible()
})

test('an admin makes a code, and is asked what an ambiguous amount means', async ({
  page,
  logInAs,
}) => {
  const [owner, code] = [await admin(), newCode()]
  await logInAs(owner)
  await page.goto('/cms/collections/discounts/create')
  await expect(page.getByRole('status').filter({ hasText: /live|Publishing/ })).toBeVisible()
  await page.getByRole('textbox', { name: /^Code/ }).fill(code.toLowerCase())
  await page.getByLabel('Amount off').fill('1,200')
  await page.getByLabel('Last day').fill('2099-02-14')
  await expect(page.getByText('Do you mean $1,200.00 or $1.20?')).toBeVisible()
  await page.getByLabel('Amount off').fill('6,95')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByLabel('Link with this code')).toHaveValue(new RegExp(`\\?code=${code}$`))
  const { docs } = await must(owner.get(`/api/discounts?where[code][equals]=${code}`))
  expect(docs).toMatchObject([{ amountOff: 695, endsOn: '2099-02-14' }])
})
