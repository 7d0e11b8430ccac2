import type { Page } from 'playwright/test'
import { expectUsable } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { press } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { photoFile } from '../support/content.ts'
import { inHours, share } from '../support/gifts.ts'
import { waitForMail } from '../support/inbox.ts'
import { aDeliveredOrder, aPaidOrder } from '../support/order-states.ts'
import { newEmail } from '../support/people.ts'

test.use({ viewport: { width: 390, height: 800 }, timezoneId: 'UTC' })

const sharingOf = ({ id, customer }) => must(customer.get(`/api/orders/${id}/share`))

async function openPanel(page: Page, { id }, fold: string | RegExp = /^Dedication and/) {
  await page.goto(`/dashboard?order=${id}&part=gift`)
  await page.getByText(fold).click()
}

test('a giver previews a locked gift, and is asked before it is opened and mailed', async ({
  page,
  logInAs,
}) => {
  const order = await aDeliveredOrder({ title: 'The Lake' })
  const email = newEmail()
  const revealAt = `${inHours(48).slice(0, 10)}T18:00`
  await share(order, { dedication: 'For every summer', revealAt: `${revealAt}:00Z` })
  await must(order.customer.post(`/api/orders/${order.id}/share/mail`, { name: 'Rose', email }))
  await logInAs(order.customer)
  await openPanel(page, order)

  await page.getByLabel('Reveal at').clear()
  await press(page, 'Save Gift Page')
  await expect(page.getByRole('alert')).toContainText(`we mail it to ${email} at once`)
  await expectUsable(page)
  await press(page, 'Keep the Time')
  await expect(page.getByLabel('Reveal at')).toHaveValue(revealAt)

  const opened = page.context().waitForEvent('page')
  await page.getByRole('link', { name: 'Preview' }).click()
  const preview = await opened
  const played = preview.waitForResponse(/\/played/)
  await press(preview, 'Unwrap')
  for (const words of ['This is your preview', 'For every summer', 'logged in as the sender'])
    await expect(preview.getByText(words)).toBeVisible()
  await expect(preview.getByLabel('Your thank-you')).toBeHidden()
  await played
  await preview.close()
  expect(await sharingOf(order)).toMatchObject({ isLocked: true, mail: { sentAt: null } })

  await page.getByLabel('Reveal at').clear()
  await press(page, 'Save Gift Page')
  await press(page, 'Open and Mail It Now')
  await waitForMail(email, 'has sent you a song')
})

test('a reveal before the due date is warned of, while it is typed and once it is saved', async ({
  page,
  logInAs,
}) => {
  const order = await aPaidOrder()
  await share(order)
  await logInAs(order.customer)
  await openPanel(page, order)
  const warning = page.getByText('The page would open before the song is due')
  await page.getByLabel('Reveal at').fill(inHours(24).slice(0, 16))
  await expect(warning).toBeVisible()
  await press(page, 'Save Gift Page')
  await expect(page.getByText('Locked until')).toBeVisible()
  await expect(warning).toBeVisible()
  await page.getByLabel('Reveal at').fill(inHours(24 * 30).slice(0, 16))
  await expect(warning).toBeHidden()
})

test('a mistyped address is corrected, and a renewed link is mailed again', async ({
  page,
  logInAs,
}) => {
  const order = await aDeliveredOrder()
  const [mistyped, email] = [newEmail(), newEmail()]
  await share(order)
  await logInAs(order.customer)
  await openPanel(page, order, 'Have us mail the link')
  async function mailTo(address: string) {
    await press(page, 'Mail It Now')
    await expect(page.getByRole('alert')).toContainText(`We will write to ${address} now`)
    await press(page, 'Send the Mail')
    await expect(page.getByText(`Mailed to Rose (${address}) on`)).toBeVisible()
  }

  await page.getByLabel('Their name').fill('Rose')
  await page.getByLabel('Their email').fill(mistyped)
  await mailTo(mistyped)
  await press(page, 'Correct the Address')
  await page.getByLabel('Their email').fill(email)
  await mailTo(email)

  await press(page, 'Renew')
  await expect(page.getByRole('alert')).toContainText(`in our mail to ${email}`)
  await press(page, 'Renew the Link')
  await expect(page.getByText(`(${email}) no longer works`)).toBeVisible()
  await mailTo(email)
  await waitForMail(email, 'has sent you', { containing: (await sharingOf(order)).url })
})

test('unsaved words outlast Escape and reach the card, and a double tap removes no photo', async ({
  page,
  logInAs,
}) => {
  const order = await aPaidOrder()
  await share(order)
  await must(
    order.customer.upload('/api/gift-photos', await photoFile(60, 40), { order: order.id }),
  )
  await logInAs(order.customer)
  await openPanel(page, order)
  await page.getByLabel('Dedication').fill('For every summer')
  await page.keyboard.press('Escape')
  await press(page, 'Give the Song')
  await expect(page.getByLabel('Dedication')).toHaveValue('For every summer')

  await page.getByText('Photos and your voice').click()
  await press(page, 'Photo 1')
  await page.getByRole('button', { name: 'Remove Photo' }).dblclick()
  await press(page, 'Keep It')
  await page.getByRole('link', { name: 'Printable Card' }).click()
  await press(page, 'Save and Continue')
  await expect(page).toHaveURL(/gift-card/)
  await expect(page.getByRole('article')).toContainText('For every summer')
  expect((await sharingOf(order)).photoUrl).not.toBeNull()
})

test('a page opened earlier erases no dedication, and replaces one only once it has shown it', async ({
  page,
  logInAs,
  allow,
}) => {
  const order = await aPaidOrder()
  await share(order)
  await logInAs(order.customer)
  await openPanel(page, order)
  await share(order, { dedication: 'From the phone' })
  await page.getByLabel('Let them download').check()
  await press(page, 'Save Gift Page')
  await expect(page.getByText('The gift page is saved')).toBeVisible()
  expect(await sharingOf(order)).toMatchObject({
    dedication: 'From the phone',
    allowDownload: true,
  })
  await expect(page.getByLabel('Dedication')).toHaveValue('From the phone')

  allow(409)
  await page.getByLabel('Dedication').fill('From the laptop')
  await share(order, { dedication: 'From the phone again' })
  await press(page, 'Save Gift Page')
  await expect(page.getByRole('alert')).toContainText('“From the phone again”')
  await expect(page.getByLabel('Dedication')).toHaveValue('From the laptop')
  await press(page, 'Save Gift Page')
  await expect.poll(async () => (await sharingOf(order)).dedication).toBe('From the laptop')
})

test('a memorial is never called a gift, and has no reveal', async ({ page, logInAs }) => {
  const order = await aDeliveredOrder({ occasion: 'memorial' })
  await logInAs(order.customer)
  await page.goto(`/dashboard?order=${order.id}&part=gift`)
  const dialog = page.getByRole('dialog')
  const expectCalm = () => expect(dialog).not.toContainText(/gift|reveal/i)
  await expect(page.getByText('A private page with the song')).toBeVisible()
  await expectCalm()
  await press(page, 'Create Link')
  await page.getByText('Dedication and opening time').click()
  await page.getByText('Have us mail the link').click()
  await expectCalm()
  await page.getByLabel('Opens at').fill(inHours(48).slice(0, 16))
  await press(page, 'Save Page')
  await expect(page.getByText('The page is saved')).toBeVisible()
  await expectCalm()
  await page.getByLabel('Their name').fill('Tom')
  await page.getByLabel('Their email').fill(newEmail())
  await press(page, 'Mail It When It Opens')
  await expect(page.getByText('When the page opens we will mail it to Tom')).toBeVisible()
  await expectCalm()
})
