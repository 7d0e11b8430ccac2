import { anAcceptedOrder, artistWithLogin } from '../support/artists.ts'
import { fillUpload } from '../support/brief.ts'
import { expect, test } from '../support/browser.ts'
import { press } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { inHours, share } from '../support/gifts.ts'
import { aDeliveredOrder, aPaidOrder } from '../support/order-states.ts'
import { admin, newEmail } from '../support/people.ts'
import { deliver } from '../support/promises.ts'
import { returnToTab } from '../support/tabs.ts'

for (const [screen, address] of [
  ['Manage Orders', '/admin/orders?order='],
  ['the CMS', '/cms/collections/orders/'],
]) {
  test(`in ${screen}, a double click does not press what its first click has brought up`, async ({
    page,
    logInAs,
    allow,
  }) => {
    allow(409)
    const [nora, wade, boss] = await Promise.all([artistWithLogin(), artistWithLogin(), admin()])
    const { id, read } = await aPaidOrder({ artistId: nora.artistId })
    await logInAs(boss)
    await page.goto(address + id)
    const start = ({ name }) => page.getByRole('button', { name: `Start work for ${name}` })
    await expect(start(nora)).toBeVisible()
    await must(boss.post(`/api/orders/${id}/assign`, { artistId: wade.artistId }))
    await start(nora).click()

    await start(wade).hover()
    const accepts: string[] = []
    page.on('request', (request) => request.url().endsWith('/accept') && accepts.push('sent'))
    await page.mouse.down({ clickCount: 2 })
    await page.mouse.up({ clickCount: 2 })
    expect([(await read()).status, accepts]).toEqual(['paid', []])
    await start(wade).click()
    await expect.poll(async () => (await read()).status).toBe('in_progress')
  })
}

test('one refusal shows every conflict, and a reload does not take it as answered', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(409)
  const order = await aPaidOrder()
  await logInAs(order.customer)
  await page.goto(`/dashboard?order=${order.id}`)
  await press(page, 'Correct the Brief')
  await page.getByRole('textbox', { name: 'Your story' }).fill('She sails.')
  await page.getByLabel('Key moments').fill('The storm')
  const elsewhere = { story: 'She swims. '.repeat(30).trim(), keyMoments: 'The regatta' }
  await must(order.customer.post(`/api/orders/${order.id}/brief`, elsewhere))

  for (const reloaded of [false, true]) {
    if (reloaded) await page.reload()
    await press(page, 'Save Corrections')
    await expect(page.getByText(`yours replaces this: “${elsewhere.story}”`)).toBeVisible()
    await expect(page.getByText('to “The regatta”')).toBeVisible()
    expect(await order.read()).toMatchObject(elsewhere)
  }
  await press(page, 'Save Corrections')
  await expect.poll(order.read).toMatchObject({ story: 'She sails.', keyMoments: 'The storm' })
})

test('a correction that came too late is there to copy, beside the real story', async ({
  page,
  logInAs,
}) => {
  const { id, customer } = await aPaidOrder({ story: 'She rows at dawn.' })
  await logInAs(customer)
  await page.goto(`/dashboard?order=${id}`)
  await press(page, 'Correct the Brief')
  const typed = page.getByRole('textbox', { name: 'Your story' })
  await typed.fill('She sails.')
  await deliver(id)
  await page.reload()
  await expect(page.getByText('The time for corrections has passed')).toBeVisible()
  await expect(page.getByText('She rows at dawn.')).toBeVisible()
  await expect(typed).toHaveValue('She sails.')
  await press(page, 'Discard These Words')
  await expect(typed).toBeHidden()
})

test('an artist is stopped once by a correction that came while they filled in the upload', async ({
  page,
  logInAs,
}) => {
  const artist = await artistWithLogin()
  const { id, customer } = await anAcceptedOrder(artist)
  await logInAs(artist)
  await page.goto(`/studio?order=${id}`, { waitUntil: 'networkidle' })
  await fillUpload(page)
  await must(customer.post(`/api/orders/${id}/brief`, { recipientName: 'Kathryn' }))
  await returnToTab(page)
  await expect(page.getByRole('heading', { level: 1 })).toContainText('Kathryn')

  await press(page, 'Send for Check')
  await expect(page.getByText('Meanwhile the brief was corrected')).toBeInViewport()
  await press(page, 'Send for Check')
  await expect(page.getByText('Song uploaded')).toBeVisible()
})

test('neither Revoke nor Do Not Mail It calls off a mail that the page did not show', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(409)
  const order = await aDeliveredOrder()
  const path = `/api/orders/${order.id}/share`
  const url = await share(order, { revealAt: inHours(48), timeZone: 'UTC' })
  const mailTo = (email) => must(order.customer.post(`${path}/mail`, { name: 'Rose', email }))
  const [first, second] = [newEmail(), newEmail()]
  await logInAs(order.customer)
  await page.goto(`/dashboard?order=${order.id}&part=gift`)
  await press(page, 'Revoke')
  await mailTo(first)
  await press(page, 'Revoke the Link')
  await expect(page.getByText('Meanwhile a mail with this link was set up')).toBeVisible()

  await page.getByText('Have us mail the link').click()
  await expect(page.getByText(first)).toBeVisible()
  await mailTo(second)
  await press(page, 'Do Not Mail It')
  await expect(page.getByText(`Meanwhile a mail to ${second} was set up`)).toBeVisible()
  expect(await must(order.customer.get(path))).toMatchObject({ url, mail: { email: second } })
})

test('a changed name for the memories page outlasts a reload', async ({ page, logInAs }) => {
  const { id, customer } = await aPaidOrder()
  await logInAs(customer)
  await page.goto(`/dashboard?order=${id}&part=memories`)
  await page.getByLabel('Name that they see').fill('Granny Rose')
  await page.reload()
  await expect(page.getByLabel('Name that they see')).toHaveValue('Granny Rose')
})
