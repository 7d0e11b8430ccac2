import { expect, test } from '../support/browser.ts'
import { expectStep, reachReview } from '../support/builder.ts'
import { aPlayedGift, followUpTo, leaveFor, outcomesFor, sweep } from '../support/follow-ups.ts'
import { linkIn } from '../support/inbox.ts'
import { enterByCode, logInByCode } from '../support/mailed-code.ts'
import { newCustomer } from '../support/people.ts'
import { funnelOf } from '../support/visits.ts'

const UNFINISHED = /Remind me if I leave this order unfinished/

test('a buyer asks for a reminder, follows it back, unsubscribes and changes their mind', async ({
  page,
  logInAs,
  otherBrowser,
}) => {
  const customer = await newCustomer()
  await logInAs(customer)
  await reachReview(page)
  await expect(page.getByLabel(/Remind me next year/)).not.toBeChecked()
  await expect(page.getByLabel(UNFINISHED)).not.toBeChecked()
  await page.getByLabel(UNFINISHED).check()
  await expect.poll(() => outcomesFor(customer)).toEqual(['waiting'])
  await leaveFor(customer, 25)
  await sweep()
  const mail = await followUpTo(customer)

  const laptop = await otherBrowser(customer)
  await laptop.goto(linkIn(mail))
  await expectStep(laptop, 'Review')

  const phone = await otherBrowser()
  await phone.goto(linkIn(mail, '/unsubscribe/'))
  await phone.getByRole('button', { name: 'Unsubscribe' }).click()
  await expect(phone.getByRole('heading', { name: 'You are unsubscribed' })).toBeVisible()

  await page.reload()
  await expect(page.getByLabel(UNFINISHED)).not.toBeChecked()

  await page.goto('/account')
  await expect(page.getByLabel(/Send me follow-up emails/)).not.toBeChecked()
  await page.getByLabel(/Send me follow-up emails/).check()
  await page.getByText('What you have chosen, and when').click()
  await expect(page.getByText('Subscribed again')).toBeVisible()
})

test('the request for a review opens the form once, by a code and with no address for a name', async ({
  page,
}) => {
  const { customer } = await aPlayedGift({ customer: await logInByCode() })
  await sweep()
  const link = linkIn(await followUpTo(customer))
  // Its link is the only visit that the dashboard counts.
  const visits = async () => (await funnelOf({ source: 'email', campaign: 'review-request' }))[0]
  const before = await visits()
  await page.goto('/dashboard')
  await page.waitForURL(/auth/)
  expect(await page.evaluate(() => localStorage.getItem('visit'))).toBeNull()
  await page.goto(link)
  await enterByCode(page, customer.email)
  await expect.poll(visits).toBe(before + 1)
  const name = page.getByRole('dialog').getByLabel('Your name')
  await expect(name).toHaveValue('')
  await name.fill('Sam')
  await page.getByLabel('5 stars').check()
  await page.getByRole('dialog').locator('textarea').fill('She played it all day.')
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /Submit|Send/ })
    .click()
  await expect(page.getByRole('dialog')).toBeHidden()

  await page.goto(link)
  await expect(page.getByText('You have already reviewed this song')).toBeVisible()
})
