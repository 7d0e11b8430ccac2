import { expect, test } from '../support/browser.ts'
import { press } from '../support/builder.ts'
import { enrolledStaff } from '../support/staff.ts'

test('an answer from before a login does not undo it by arriving after it', async ({ page }) => {
  const person = await enrolledStaff('editor')
  const [answered, released] = [Promise.withResolvers<void>(), Promise.withResolvers<void>()]
  await page.route(
    '**/api/users/me',
    async (route) => {
      const response = await route.fetch()
      answered.resolve()
      await released.promise
      await route.fulfill({ response })
    },
    { times: 1 },
  )
  await page.goto('/auth?next=/cms/account')
  await answered.promise
  await page.getByLabel('Email').fill(person.email)
  await page.getByLabel('Password').fill(person.password)
  await press(page, 'Login')
  await expect(page.getByLabel('Verification code')).toBeVisible()

  const late = page.waitForResponse('**/api/users/me')
  released.resolve()
  await (await late).finished()
  await press(page, 'Lost your phone?')
  await page.getByLabel('Recovery code').fill(person.recoveryCodes[0]!)
  await press(page, 'Verify')
  await expect(page.getByRole('link', { name: 'your account page' })).toBeVisible()
})
