import { expectUsable } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { payWith, press } from '../support/builder.ts'
import { aDeliveredOrder, aPaidOrder } from '../support/order-states.ts'
import { admin } from '../support/people.ts'
import { inDays } from '../support/promises.ts'
import { CARDS } from '../support/simulator.ts'

test('a customer moves their day, adds a print after a second look, and corrects its address', async ({
  page,
  logInAs,
}) => {
  const { customer } = await aPaidOrder({ package: 'basic' })
  await logInAs(customer)
  await page.goto('/dashboard')
  await press(page, 'Add to This Order')
  await press(page, 'Set a Date')
  await page.getByLabel('When do you need it?').fill(inDays(3))
  await press(page, 'Save Date')
  await expect(page.getByText(/We cannot promise the song by/)).toBeVisible()

  const print = page.getByRole('checkbox', { name: /Print/ })
  const rush = page.getByRole('checkbox', { name: /Rush/ })
  const parcel = page.locator('label', { has: print }).getByText(/Parcel by/)
  const usual = await parcel.innerText()
  await rush.check()
  await expect(parcel).not.toHaveText(usual)
  await rush.uncheck()
  await print.check()
  await expect(page.getByText('You give the address when you pay.')).toBeVisible()
  // Axe counts a box that has scrolled under the dialog's bar as too close to the bar's links.
  const first = page.getByRole('checkbox', { name: /Premium/ })
  await first.evaluate((box) => box.scrollIntoView({ block: 'center', behavior: 'instant' }))
  await expectUsable(page)
  await press(page, 'Continue to Payment')
  await page.getByRole('link', { name: /Back/ }).click()
  await expect(page.getByRole('heading', { name: 'Nothing was added' })).toBeVisible()
  await page.getByRole('link', { name: 'Choose Again' }).click()
  await print.check()
  await press(page, 'Continue to Payment')
  await payWith(page, CARDS.pays)
  await expect(page.getByText(/Your parcel should be with you by/)).toBeVisible()

  await page.getByRole('link', { name: 'View Your Order' }).click()
  await press(page, 'Change Address')
  await page.getByLabel('Street address').fill('9 Harbor Lane')
  await press(page, 'Save Address')
  await expect(page.getByRole('button', { name: 'Change Address' })).toBeVisible()
  await expect(page.getByRole('dialog')).toContainText('9 Harbor Lane')
  await expect(print).toBeHidden()

  await page.goto((await page.getByRole('link', { name: 'View Receipt' }).getAttribute('href'))!)
  await expect(page.getByText('Your order now has: 1 revision')).toBeVisible()
})

test('an admin corrects the address and the date on the ticket', async ({ page, logInAs }) => {
  const order = await aDeliveredOrder({ package: 'deluxe' })
  const { shippingAddress } = await order.read()
  await logInAs(await admin())
  await page.goto(`/cms/collections/orders/${order.id}`)
  await press(page, 'Change the parcel address')
  await page.getByLabel('Street address').fill('9 Harbor Lane')
  await press(page, 'Change the parcel address')
  await press(page, 'Change the needed-by date')
  await page.getByLabel('Needed by').fill(inDays(30))
  await press(page, 'Change the needed-by date')
  await expect(page.getByText('Date saved')).toBeVisible()
  expect(await order.read()).toMatchObject({
    neededBy: inDays(30),
    shippingAddress: { ...shippingAddress, line1: '9 Harbor Lane' },
  })
})
