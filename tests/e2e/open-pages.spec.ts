import { anAcceptedOrder, artistWithLogin } from '../support/artists.ts'
import { fillUpload, tickBrief } from '../support/brief.ts'
import { expect, test } from '../support/browser.ts'
import { press } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { aPaidOrder } from '../support/order-states.ts'
import { admin } from '../support/people.ts'
import { deliver } from '../support/promises.ts'
import { saveRecording } from '../support/recordings.ts'
import { returnToTab } from '../support/tabs.ts'

test('a laptop that changes only the mood leaves what the phone corrected, and a real conflict keeps both texts in view', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(409)
  const order = await aPaidOrder({ story: 'She rows at dawn.' })
  const onPhone = (body) => must(order.customer.post(`/api/orders/${order.id}/brief`, body))
  await logInAs(order.customer)
  await page.goto(`/dashboard?order=${order.id}`)
  await press(page, 'Correct the Brief')
  const recordingId = await saveRecording(order.customer)
  const { recipientName } = await order.read()
  await onPhone({ recipientName, story: 'She rows at dusk.', wishes: { recordingId } })

  await page.getByLabel('Mood').selectOption('Sentimental')
  await press(page, 'Save Corrections')
  await expect(page.getByText('Your brief is saved.')).toBeVisible()
  expect(await order.read()).toMatchObject({
    story: 'She rows at dusk.',
    wishes: { recordingId, mood: 'sentimental' },
  })

  await expect(page.getByText('She rows at dusk.')).toBeVisible()
  await press(page, 'Correct the Brief')
  const story = page.getByRole('textbox', { name: 'Your story' })
  await story.fill('She sails.')
  await onPhone({ story: 'She swims.', keyMoments: 'The regatta' })
  await returnToTab(page)
  await expect(page.getByLabel('Key moments')).toHaveValue('The regatta')
  await press(page, 'Save Corrections')
  await expect(page.getByText('changed somewhere else to “She swims.”')).toBeVisible()
  await expect(story).toHaveValue('She sails.')
  expect((await order.read()).story).toBe('She swims.')

  await press(page, 'Save Corrections')
  await expect(story).toBeHidden()
  expect(await order.read()).toMatchObject({ story: 'She sails.', keyMoments: 'The regatta' })
})

test('a tab that is returned to shows the order as it is, and keeps its page while offline', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(/ERR_FAILED/)
  const order = await aPaidOrder()
  await logInAs(order.customer)
  await page.goto(`/dashboard?order=${order.id}`)
  const correct = page.getByRole('button', { name: 'Correct the Brief' })
  await expect(correct).toBeVisible()

  await page.route('**/api/orders/*/brief', (route) => route.abort(), { times: 1 })
  await Promise.all([page.waitForEvent('requestfailed'), returnToTab(page)])
  await expect(page.getByText('could not be loaded')).toBeHidden()

  await deliver(order.id)
  await returnToTab(page)
  await expect(page.getByRole('dialog').getByRole('link', { name: 'Download Song' })).toBeVisible()
  await expect(correct).toBeHidden()
})

for (const [screen, address] of [
  ['Manage Orders', '/admin/orders?order='],
  ['the CMS', '/cms/collections/orders/'],
]) {
  test(`in ${screen}, a button acts only on the artist whom it named`, async ({
    page,
    logInAs,
    allow,
  }) => {
    allow(409)
    const [nora, wade, boss] = await Promise.all([artistWithLogin(), artistWithLogin(), admin()])
    const { id } = await aPaidOrder({ artistId: nora.artistId })
    const assign = ({ artistId }) => must(boss.post(`/api/orders/${id}/assign`, { artistId }))
    await logInAs(boss)
    await page.goto(address + id)
    const start = page.getByRole('button', { name: `Start work for ${nora.name}` })
    await expect(start).toBeVisible()
    await assign(wade)
    await start.click()
    await expect(page.getByText('the order’s artist has changed')).toBeVisible()
    await expect(page.getByRole('button', { name: `Start work for ${wade.name}` })).toBeVisible()

    await press(page, 'Reassign')
    await expect(page.getByText(`${wade.name} loses the order.`)).toBeVisible()
    await assign(nora)
    await page.getByRole('combobox', { name: 'Artist' }).selectOption('nobody')
    await press(page, 'Reassign')
    await expect(page.getByText(`${nora.name} loses the order.`)).toBeVisible()
    await must(nora.get(`/api/studio/orders/${id}`))
    await press(page, 'Reassign')
    await expect(page.getByText('Artist changed')).toBeVisible()
    expect((await must(boss.get(`/api/orders/${id}`))).madeByShop).toBe(true)
  })
}

test("an artist's tick for the name ends with a correction of the name", async ({
  page,
  logInAs,
  allow,
}) => {
  allow(409)
  const artist = await artistWithLogin()
  const { id, customer } = await anAcceptedOrder(artist, { wishes: { pronunciation: 'ZO-ee' } })
  await logInAs(artist)
  await page.goto(`/studio?order=${id}`)
  await fillUpload(page)
  await tickBrief(page)
  const correction = {
    recipientName: 'Siobhán',
    story: 'Hers',
    wishes: { pronunciation: 'shiv-AWN' },
  }
  await must(customer.post(`/api/orders/${id}/brief`, correction))

  await press(page, 'Send for Check')
  await expect(page.getByText('Meanwhile the brief was corrected')).toBeVisible()
  await expect(page.getByText('shiv-AWN', { exact: true })).toBeVisible()
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Siobhán')
  await expect(page.getByLabel('The name is sung')).not.toBeChecked()
  await tickBrief(page)
  await press(page, 'Send for Check')
  await expect(page.getByText('Song uploaded')).toBeVisible()
})

test('an upload for an order that the shop has delivered says so, and leaves the lyrics to copy', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(409)
  const artist = await artistWithLogin()
  const { id } = await anAcceptedOrder(artist)
  await logInAs(artist)
  await page.goto(`/studio?order=${id}`)
  await fillUpload(page)
  await deliver(id)
  await press(page, 'Send for Check')

  await expect(
    page.getByText(/Your file was not uploaded\. Order .* is delivered/),
  ).toBeInViewport()
  const words = page.getByRole('region', { name: 'Your words, which were not sent' })
  await expect(words.getByLabel('Lyrics')).toHaveValue('Cold water, warm hands')
  await press(page, 'Discard These Words')
  await expect(words).toBeHidden()
})

test('an artist who changes the queue limit stays switched off', async ({ page, logInAs }) => {
  const artist = await artistWithLogin()
  const path = `/api/artists/${artist.artistId}/workload`
  const boss = await admin()
  await logInAs(artist)
  await page.goto('/studio')
  await page.getByLabel('Queue limit').fill('3')
  await must(boss.patch(path, { availability: false }))
  await press(page, 'Save')
  await expect(page.getByLabel('I am taking orders')).not.toBeChecked()
  expect(await must(boss.get(path))).toMatchObject({ availability: false, queueLimit: 3 })

  await page.getByLabel('Queue limit').fill('4')
  await press(page, 'Save')
  await expect.poll(async () => (await must(boss.get(path))).queueLimit).toBe(4)
})

test('a note conflicts with another note, and with nothing that the artist does', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(409)
  const [artist, boss] = await Promise.all([artistWithLogin(), admin()])
  const path = `/api/orders/${(await aPaidOrder({ artistId: artist.artistId })).id}`
  await logInAs(boss)
  await page.goto(path.replace('/api', '/cms/collections'))
  await expect(page.locator('.ticket-status')).toBeVisible()
  await must(artist.post(`${path}/accept`))
  const notes = page.getByLabel('Internal notes')
  await notes.fill('Phoned on Monday')
  await press(page, 'Save notes')
  await expect(page.getByText('Updated successfully')).toBeVisible()
  await expect(page.getByText('Document modified')).toBeHidden()

  await notes.fill('Phoned on Tuesday')
  await must(boss.patch(path, { notes: 'Written at another desk' }))
  await page.reload()
  await press(page, 'Save notes')
  await expect(page.getByText('to “Written at another desk”')).toBeVisible()
  await expect(notes).toHaveValue('Phoned on Tuesday')
  await press(page, 'Save notes')
  await expect(page.getByText('Updated successfully')).toBeVisible()
  expect((await must(boss.get(path))).notes).toBe('Phoned on Tuesday')
})
