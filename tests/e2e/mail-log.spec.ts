import { expect, test } from '../support/browser.ts'
import { aFailedMail, waitForMail } from '../support/inbox.ts'
import { admin, newEmail } from '../support/people.ts'

test('an admin sends one failed mail again, and then the rest', async ({ page, logInAs }) => {
  const [one, other] = [newEmail(), newEmail()]
  const [{ id }] = [await aFailedMail(one), await aFailedMail(other)]
  await logInAs(await admin())
  async function confirm(name: string) {
    const send = page.getByRole('button', { name: 'Send', exact: true })
    // The CMS shows its buttons before its script has made them work.
    await expect(async () => {
      if (!(await send.isVisible())) await page.getByRole('button', { name }).click()
      await expect(send).toBeVisible({ timeout: 2000 })
    }).toPass()
    await send.click()
    await expect(page.getByText('waiting to be sent again.')).toBeVisible()
  }

  await page.goto(`/cms/collections/mails/${id}`)
  await confirm('Send again')
  await expect(page.getByRole('button', { name: 'Send again' })).toBeHidden()
  await expect(page.getByText('Could not be sent')).toBeHidden()
  await waitForMail(one, 'Long overdue')

  await page.goto('/cms/collections/mails')
  await confirm('Send failed mail again')
  await waitForMail(other, 'Long overdue')
})
