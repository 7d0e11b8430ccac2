import { sidewaysScroll, violations } from '../support/accessibility.ts'
import {
  addMemory,
  chooseMemory,
  collectMemories,
  hearName,
  recordName,
  unfoldWishes,
} from '../support/brief.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, openBuilder, payWith, press, STORY } from '../support/builder.ts'
import { linkIn, waitForMail } from '../support/inbox.ts'
import { newEmail } from '../support/people.ts'

test('a name recorded before sign-up reaches a memorial order in another browser, where the brief is corrected and the family adds to it', async ({
  page: phone,
  otherBrowser,
  allow,
}) => {
  const [email, password] = [newEmail(), 'a long password']
  await phone.setViewportSize({ width: 390, height: 844 })
  await openBuilder(phone, '/create?occasion=memorial&genre=folk#story')
  await phone.getByLabel('In memory of').fill('Siobhán Whitfield')
  await phone.getByLabel('Your story').fill(STORY)
  await expect(phone.getByLabel('Pronunciation')).toHaveCount(0)
  await unfoldWishes(phone)
  await phone.getByLabel('Pronunciation').fill('shiv-AWN')
  await recordName(phone)
  await phone.getByLabel('Mood').selectOption('Sentimental')
  await phone.getByLabel('Must say').fill('1\n2\n3\n4\n5\n6')
  await press(phone, 'Continue')
  await expect(phone.getByText('Must say takes up to 5 lines of 60 characters')).toBeVisible()
  await expectStep(phone, 'Story')
  await phone.getByLabel('Must say').fill('Lough Derg')
  await phone.reload()
  await expect(phone.getByLabel('Must say')).toHaveValue('Lough Derg')
  await hearName(phone)
  expect([await violations(phone), await sidewaysScroll(phone)]).toEqual([[], 0])

  await press(phone, 'Continue')
  await expectStep(phone, 'Package')
  await press(phone, 'Continue')
  await expect(phone.getByRole('definition').filter({ hasText: 'shiv-AWN' })).toBeVisible()
  await press(phone, 'Complete Order')
  await phone.getByRole('tab', { name: 'Sign Up' }).click()
  await phone.getByLabel('Full Name').fill('Sam')
  await phone.getByLabel('Email').fill(email)
  await phone.getByLabel('Password', { exact: true }).fill(password)
  await press(phone, 'Sign Up')

  const laptop = await otherBrowser()
  allow(/status of 40\d.*\/api\/users\/verify/)
  await laptop.goto(linkIn(await waitForMail(email), 'token='))
  await laptop.getByLabel('Password', { exact: true }).fill(password)
  await press(laptop, 'Confirm and Continue')
  await expectStep(laptop, 'Review')
  await press(laptop, 'Complete Order')
  await payWith(laptop, '4242424242424242')
  await laptop.getByRole('link', { name: 'Invite family and friends' }).click()
  await hearName(laptop)
  const receipt = await waitForMail(email, 'receipt')
  expect(receipt.text).toContain('in memory of Siobhán')
  expect(receipt.text).not.toMatch(/!|for Siobhán/)

  await press(laptop, 'Correct the Brief')
  await laptop.getByLabel('Never say').fill('hospital')
  await laptop.getByLabel('Your story').fill('She swam every morning.')
  expect(await violations(laptop)).toEqual([])
  await press(laptop, 'Save Corrections')
  await expect(laptop.getByText('Brief corrected: story, never say')).toBeVisible()
  await expect(laptop.getByRole('definition').filter({ hasText: 'hospital' })).toBeVisible()

  const link = await collectMemories(laptop)
  const headers = (await phone.goto(link))!.headers()
  expect([headers['referrer-policy'], headers['x-robots-tag']]).toEqual([
    'no-referrer',
    expect.stringContaining('noindex'),
  ])
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText('Remembering Siobhán')
  await expect(phone.getByRole('main')).not.toContainText(/Whitfield|!|surprise|know yet/)
  expect([await violations(phone), await sidewaysScroll(phone)]).toEqual([[], 0])
  await addMemory(phone, link, { author: 'Aunt May', text: 'She <b>sang</b> while rowing 🚣' })
  await chooseMemory(laptop, 'Aunt May')
  await expect(laptop.getByText('She <b>sang</b> while rowing 🚣')).toBeVisible()

  await press(laptop, 'Stop Collecting')
  await expect(laptop.getByLabel('Memories link')).toHaveCount(0)
  allow(/status of 404.*\/api\/memories/)
  await phone.reload()
  await expect(phone.getByRole('heading', { level: 1 })).toHaveText(
    'This link is not taking memories',
  )
})
