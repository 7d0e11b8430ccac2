import { generate } from 'otplib'
import type { Page } from 'playwright/test'
import { expect, test } from '../support/browser.ts'
import { must } from '../support/client.ts'
import { sql } from '../support/database.ts'
import { linkIn, waitForMail } from '../support/inbox.ts'
import { admin, logIn, newCustomer, newEmail } from '../support/people.ts'
import { enrolledStaff, newStaff } from '../support/staff.ts'

const password = 'a long enough password'
const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click()
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true })

async function fillLogin(page: Page, person: { email: string; password: string }) {
  await page.getByLabel('Email').fill(person.email)
  await page.getByLabel('Password').fill(person.password)
  await press(page, 'Login')
}

async function signUp(page: Page) {
  const email = newEmail()
  await page.goto('/auth?next=/account&mode=signup')
  await press(page, 'Sign Up')
  await expect(page.getByText('Please enter your full name')).toBeVisible()
  await page.getByLabel('Full Name').fill('Test Customer')
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('Password').fill(password)
  await press(page, 'Sign Up')
  await expect(page.getByText('Account created! Check your email to confirm.')).toBeVisible()
  return linkIn(await waitForMail(email), 'type=signup')
}

test('the confirmation link takes a new customer straight on, after a scanner has opened it', async ({
  page,
  context,
  otherBrowser,
}) => {
  const link = await signUp(page)
  const scanner = await otherBrowser()
  await scanner.goto(link)
  await expect(heading(scanner, 'Confirm your email')).toBeVisible()

  const tab = await context.newPage()
  await tab.goto(link)
  await expect(heading(tab, 'Your account')).toBeVisible()
  await expect(heading(page, 'Your account')).toBeVisible()
})

test('someone who opens the link on their phone carries on there, or where they began', async ({
  page,
  otherBrowser,
}) => {
  const phone = await otherBrowser()
  await phone.goto(await signUp(page))
  await phone.getByRole('textbox', { name: 'Password' }).fill(password)
  await press(phone, 'Confirm and Continue')
  await expect(heading(phone, 'Your account')).toBeVisible()
  await press(page, 'I Have Opened the Link')
  await expect(heading(page, 'Your account')).toBeVisible()
})

test('a customer who forgot their password is warned, sets a new one and reaches the dashboard', async ({
  page,
  allow,
}) => {
  allow(401)
  const { email } = await newCustomer()
  await page.goto('/auth?next=//other.example')
  for (let count = 0; count < 3; count++) {
    await Promise.all([
      page.waitForResponse('**/login'),
      fillLogin(page, { email, password: 'a guess' }),
    ])
  }
  await expect(page.getByText('Invalid email or password. Please try again.')).toBeVisible()
  await expect(page.getByText('2 attempts remaining')).toBeVisible()
  await press(page, 'Forgot password?')
  await press(page, 'Send Reset Link')

  await page.goto(linkIn(await waitForMail(email, 'Reset'), 'type=recovery'))
  await expect(heading(page, 'Set New Password')).toBeVisible()
  await page.getByLabel('New Password').fill(password)
  await page.getByLabel('Confirm Password').fill('something else')
  await press(page, 'Update Password')
  await expect(page.getByText('Passwords do not match')).toBeVisible()
  await page.getByLabel('Confirm Password').fill(password)
  await press(page, 'Update Password')
  await expect(page).toHaveURL('/dashboard')
})

test('a new admin enrols on the dashboard by reading the secret off the screen', async ({
  page,
  allow,
}) => {
  allow(400)
  const person = await newStaff('admin')
  await page.goto('/auth')
  await fillLogin(page, person)
  await expect(page.getByRole('img', { name: /QR code/ })).toBeVisible()
  await expect(page).toHaveURL('/dashboard')
  const secret = await page.getByLabel('Secret').innerText()

  await page.getByLabel('Verification code').fill(await generate({ secret, epoch: 1_000_000 }))
  await press(page, 'Verify')
  await expect(page.getByText('Invalid code. Please try again.')).toBeVisible()
  await page.getByLabel('Verification code').fill(await generate({ secret }))
  await press(page, 'Verify')
  await expect(
    page.getByRole('list', { name: 'Recovery codes' }).getByRole('listitem'),
  ).toHaveCount(10)
  await press(page, 'I have saved them')
  await expect(page.getByRole('link', { name: 'Create New Song' })).toBeVisible()

  await page.evaluate(() => localStorage.setItem('pendingOrder', '{}'))
  await page.goto('/cms/logout')
  await expect(page.getByRole('tab', { name: 'Login' })).toBeVisible()
  expect(await page.evaluate(() => localStorage.getItem('pendingOrder'))).toBeNull()
})

test('an editor without their phone reaches the CMS page they asked for, and logs out there', async ({
  page,
}) => {
  const person = await enrolledStaff('editor')
  await page.goto('/cms/account')
  await fillLogin(page, person)
  await press(page, 'Lost your phone?')
  await page.getByLabel('Recovery code').fill(person.recoveryCodes[0]!)
  await press(page, 'Verify')
  await expect(page.getByRole('link', { name: 'your account page' })).toBeVisible()

  await page.evaluate(() => localStorage.setItem('pendingOrder', '{}'))
  // A wide window makes the CMS ask whether its menu was open, which a logout would refuse.
  const asked = page.waitForResponse('**/payload-preferences/nav')
  await page.setViewportSize({ width: 1600, height: 900 })
  await asked
  await press(page, 'Log out')
  await expect(page.getByRole('tab', { name: 'Login' })).toBeVisible()
  expect(await page.evaluate(() => localStorage.getItem('pendingOrder'))).toBeNull()
})

test('a customer who opens the CMS is told so, and not sent round in circles', async ({
  page,
  logInAs,
}) => {
  await logInAs(await newCustomer())
  await page.goto('/cms')
  await expect(heading(page, 'Access Denied')).toBeVisible()
  await press(page, 'Use Another Account')
  await expect(page.getByRole('tab', { name: 'Login' })).toBeVisible()
  await expect(page).toHaveURL('/auth?next=%2Fcms')
})

test('an admin invites a colleague from the CMS', async ({ page, logInAs, otherBrowser }) => {
  const email = newEmail('editor')
  await logInAs(await admin())
  await page.goto('/cms/collections/users/create')
  // The list does not open until the CMS's script has started.
  await expect(async () => {
    await page.locator('#field-role').click()
    await page.getByRole('option', { name: 'Editor' }).click({ timeout: 2000 })
  }).toPass()
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('Full name').fill('Test Editor')
  await press(page, 'Save')
  await expect(page.getByRole('button', { name: 'Send the link again' })).toBeVisible()

  const colleague = await otherBrowser()
  await colleague.goto(linkIn(await waitForMail(email, 'invited'), 'type=invite'))
  await colleague.getByLabel('New Password').fill(password)
  await colleague.getByLabel('Confirm Password').fill(password)
  await press(colleague, 'Update Password')
  await expect(heading(colleague, 'Set up two-step login')).toBeVisible()
  await expect(colleague).toHaveURL('/auth?next=%2Fcms')
})

test('a customer changes their password, downloads their data and deletes their account', async ({
  page,
  logInAs,
}) => {
  const customer = await newCustomer()
  await logInAs(customer)
  await page.goto('/account')
  const section = page.getByRole('region', { name: 'Password' })
  await section.getByLabel('Current Password').fill(customer.password)
  await section.getByLabel('New Password').fill(password)
  await section.getByLabel('Confirm Password').fill(password)
  await press(page, 'Change Password')
  await expect(page.getByText('Your password is changed.')).toBeVisible()
  await expect(section.getByLabel('New Password')).toBeEmpty()

  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name: 'Download My Data' }).click(),
  ])
  expect(Buffer.concat(await (await download.createReadStream()).toArray()).toString()).toContain(
    customer.email,
  )

  await press(page, 'Delete My Account')
  await page.getByRole('dialog').getByLabel('Current Password').fill(password)
  await press(page, 'Delete for Good')
  await expect(page.getByText('Your account has been deleted')).toBeVisible()
  await expect(logIn({ email: customer.email, password })).rejects.toThrow('401')
})

test('two tabs renew an old login through a failing gateway, and a logout reaches both', async ({
  page,
  context,
  logInAs,
  allow,
}) => {
  allow(502, 503, 504)
  const customer = await newCustomer()
  const age = (days: number) =>
    sql('update logins set created_at = now() - make_interval(days => $2) where user_id = $1', [
      customer.id,
      days,
    ])
  await age(89)
  await must(customer.post('/api/users/refresh-token'))
  await age(0)
  await logInAs(customer)

  const failures = [502, 503, 504]
  await context.route('**/refresh-token', (route) => {
    const status = failures.shift()
    return status ? route.fulfill({ status }) : route.continue()
  })
  const tab = await context.newPage()
  const renewed = context.waitForEvent(
    'response',
    (response) => response.url().endsWith('/refresh-token') && response.ok(),
  )
  await Promise.all([page.goto('/account'), tab.goto('/account'), renewed])
  expect(failures).toEqual([])
  const cookie = (await context.cookies()).find(({ name }) => name === 'payload-token')
  expect(Math.round((cookie!.expires - Date.now() / 1000) / 86_400)).toBe(14)
  await expect(heading(tab, 'Your account')).toBeVisible()

  await page.evaluate(() => localStorage.setItem('pendingOrder', '{}'))
  await press(page, 'Log Out Here')
  await expect(tab).toHaveURL('/auth?next=%2Faccount')
  expect(await tab.evaluate(() => localStorage.getItem('pendingOrder'))).toBeNull()
})

test('an editor moves to a new phone and a new email', async ({ page, logInAs }) => {
  const person = await enrolledStaff('editor')
  await logInAs(person)
  await page.goto('/account')
  await press(page, 'Move to a New Phone')
  const secret = await page.getByLabel('Secret').innerText()
  expect(secret).not.toBe(person.secret)
  await page.getByLabel('Verification code').fill(await generate({ secret }))
  await press(page, 'Verify')
  await expect(heading(page, 'Save your recovery codes')).toBeVisible()
  await page.keyboard.press('Escape')

  const email = newEmail('editor')
  const form = page.locator('form', { hasText: 'New Email' })
  await form.getByLabel('New Email').fill(email)
  await form.getByLabel('Current Password').fill(person.password)
  await press(page, 'Change Email')
  await expect(form.getByRole('status')).toContainText(email)
  await page.goto(linkIn(await waitForMail(email), 'type=email_change'))
  await expect(heading(page, 'Confirm your new email')).toBeVisible()
  await press(page, 'Use This Address')
  await expect(page.getByText(`Receipts and songs go to ${email}`)).toBeVisible()
})
