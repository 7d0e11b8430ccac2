import { verify } from 'otplib'
import { expect, test } from '../support/browser.ts'
import { must } from '../support/client.ts'
import { newEmail, visitor } from '../support/people.ts'
import { shop } from '../support/shop.ts'

test("a newcomer finds the admin's login and current code without a phone", async ({ page }) => {
  const { email, password, totpSecret = '' } = shop().accounts.admin
  await page.goto('/demo')
  const card = page.getByRole('region', { name: 'admin' })
  await expect(card).toContainText(email)
  await expect(card).toContainText(password)
  const token = await card.getByText(/^\d{6}$/).innerText()
  expect(await verify({ secret: totpSecret, token, epochTolerance: 30 })).toMatchObject({
    valid: true,
  })
})

test('a newcomer sees their confirmation mail arrive, and its link is there to click', async ({
  page,
}) => {
  const email = newEmail()
  await page.goto('/demo/inbox')
  await page.getByLabel('Address or words').fill(email)
  await page.getByRole('button', { name: 'Search' }).click()
  await expect(page.getByText('No mail matches that.')).toBeVisible()

  await must(
    visitor().post('/api/users', {
      email,
      password: 'a long quiet chorus',
      fullName: 'Test Customer',
    }),
  )
  await page.getByRole('link', { name: email }).click()
  await expect(page.locator('a[href*="type=signup"]').first()).toBeVisible()
})
