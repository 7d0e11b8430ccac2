import { expect, test } from '../support/browser.ts'
import { waitForMail } from '../support/inbox.ts'
import { newEmail } from '../support/people.ts'

test('a visitor writes to the shop, and loses nothing to a mistake or an outage', async ({
  page,
  allow,
}) => {
  allow(/ERR_FAILED/)
  const email = newEmail('visitor')
  const message = 'Can the song be in Greek? Ευχαριστώ 🎶'
  const dialog = page.getByRole('dialog', { name: 'Contact Us' })
  const send = dialog.getByRole('button', { name: 'Send Message' })
  await page.goto('/faq')
  await page.getByRole('button', { name: 'Contact Us' }).click()

  await test.step('an empty form names all that is missing', async () => {
    await send.click()
    await expect(dialog.getByRole('alert')).toHaveText([
      'Full name is required',
      'Invalid email address',
      'Phone number is required',
      'Please select a subject',
      'Message is required',
    ])
  })

  await test.step('closing the dialog keeps what was written', async () => {
    await dialog.getByLabel('Full Name').fill('Test Visitor')
    await dialog.getByLabel('Email').fill(email)
    await dialog.getByLabel('Phone').fill('555 0100')
    await dialog.getByLabel('Subject').selectOption('General Request')
    await dialog.getByLabel('Message').fill(message)
    await dialog.getByRole('button', { name: 'Cancel' }).click()
    await expect(dialog).toBeHidden()
    await page.getByRole('button', { name: 'Contact Us' }).click()
    await expect(dialog.getByLabel('Message')).toHaveValue(message)
  })

  await test.step('a message that cannot be sent says so', async () => {
    await page.route(
      '**/api/send-contact-email',
      async (route) => {
        await expect(dialog.getByRole('button', { name: 'Sending...' })).toBeDisabled()
        await route.abort()
      },
      { times: 1 },
    )
    await send.click()
    await expect(dialog.getByText('Failed to send message. Please try again later.')).toBeVisible()
  })

  await test.step('the second try arrives', async () => {
    await send.click()
    await expect(dialog).toBeHidden()
    await expect(page.getByText('Message sent!')).toBeVisible()
    await waitForMail(email)
  })

  await test.step('the form is empty afterwards', async () => {
    await page.getByRole('button', { name: 'Contact Us' }).click()
    await expect(dialog.getByLabel('Message')).toHaveValue('')
    await expect(dialog.getByLabel('Subject')).toHaveValue('')
  })
})
