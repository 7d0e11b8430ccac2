import { expectUsable } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { press } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { photoFile } from '../support/content.ts'
import { addPhotos, share } from '../support/gifts.ts'
import { aPaidOrder } from '../support/order-states.ts'

test.use({ viewport: { width: 390, height: 800 } })

test('a giver adds photos at once, sorts them by keyboard, and records a message', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(400)
  const order = await aPaidOrder()
  const sharing = () => must(order.customer.get(`/api/orders/${order.id}/share`))
  await share(order)
  await addPhotos(order, 10)
  await logInAs(order.customer)
  await page.goto(`/dashboard?order=${order.id}&part=gift`)
  await page.getByText('Photos and your voice').click()

  const photo = await photoFile(90, 50)
  await page
    .getByLabel('Add Photos')
    .setInputFiles([
      { ...photo, name: 'notes.jpg', buffer: Buffer.from('No picture') },
      ...['lake.jpg', 'cake.jpg', 'one more.jpg'].map((name) => ({ ...photo, name })),
    ])
  await expect(page.getByRole('alert')).toHaveText(
    [/^“notes.jpg”: Please select a JPEG/, /12 photos, so “one more.jpg” was not added/],
    { timeout: 30_000 },
  )
  const last = (await sharing()).photos.at(-1).id
  const first = page.getByRole('button', { name: 'Photo 1', exact: true })
  await first.evaluate((photo) => photo.scrollIntoView({ block: 'end' }))
  await first.click()
  await expect(page.getByRole('button', { name: 'Move Later' })).toBeInViewport()
  await page.getByRole('button', { name: 'Photo 12' }).press('Enter')
  await page.getByRole('button', { name: 'Move Earlier' }).focus()
  for (const place of [11, 10]) {
    await page.keyboard.press('Enter')
    await expect(page.getByText(`Photo ${place} of 12`)).toBeVisible()
  }
  expect((await sharing()).photos[9].id).toBe(last)
  await press(page, 'Remove Photo')
  await press(page, 'Delete the Photo')
  await expect(page.getByText('Photo 10 of 11')).toBeVisible()

  await press(page, 'Record a Message')
  await expect(page.getByRole('timer')).toHaveText(/^2\d s left/)
  await press(page, 'Stop Recording')
  await page.getByRole('button', { name: 'Play your message' }).click({ timeout: 30_000 })
  await expect(page.getByText('11 photos, a message')).toBeVisible()
  await expectUsable(page)
  await press(page, 'Remove recording')
  await press(page, 'Delete the Message')
  await expect(page.getByRole('button', { name: 'Record a Message' })).toBeVisible()

  await page.getByText('Dedication and reveal').click()
  await page.getByLabel('Show a preview in chat apps').check()
  await press(page, 'Save Gift Page')
  await expect(page.getByText('The gift page is saved')).toBeVisible()
  expect(await sharing()).toMatchObject({ linkPreview: true, message: null })
})
