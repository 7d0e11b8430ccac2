import { sidewaysScroll, violations } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, press, writeStory } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { admin, artist } from '../support/people.ts'
import { anOrderInProgress, deliver, inDays } from '../support/promises.ts'

test.use({ timezoneId: 'UTC' })

test('a customer with a date sees what arrives in time, and the date stays in the draft', async ({
  page,
}) => {
  await writeStory(page)
  await press(page, 'Continue')
  const date = page.getByLabel('When do you need it?')
  await date.fill(inDays(-3))
  await press(page, 'Continue')
  await expect(page.getByText('That date is in the past')).toBeVisible()

  await date.fill(inDays(4))
  const packages = page.getByRole('radiogroup', { name: 'Package' }).locator('label')
  await expect(packages).toContainText(['Needs rush', 'Needs rush', 'Song in time'])
  await page.getByRole('checkbox', { name: /Rush Delivery/ }).check()
  await expect(packages).toContainText(['In time', 'In time', 'Song in time'])
  expect(await violations(page)).toEqual([])
  await press(page, 'Continue')
  await expectStep(page, 'Review')
  await page.reload()
  await expect(page.getByText(/You need it by .* will be ready in time/)).toBeVisible()

  // While orders are paused, nobody is sent to sign up first.
  const pause = 'We are not taking new orders just now.'
  await page.route('/api/catalogue', async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), pause } }),
  )
  await page.reload()
  await expect(page.getByRole('status').filter({ hasText: pause })).toBeVisible()
  await press(page, 'Complete Order')
  await expect(page.getByRole('alert')).toHaveText(pause)
})

test('a customer answers a message and asks for a revision; an admin replies, prints and ships', async ({
  page,
  logInAs,
  otherBrowser,
}) => {
  const { id, customer, read } = await anOrderInProgress({ package: 'deluxe' })
  const verse = 'أنتِ النور في بيتنا\n母の歌を歌う\nतुम मेरी रोशनी हो\nYou never let go first'
  await deliver(id, { title: 'Never Let Go', lyrics: Array(12).fill(verse).join('\n\n') })
  await logInAs(customer)
  await page.setViewportSize({ width: 390, height: 844 })

  await test.step('the customer reads the message and answers it', async () => {
    await page.goto('/dashboard')
    await press(page, '1 new message')
    await expect(page.getByRole('heading', { name: 'Messages' })).toBeFocused()
    await page.getByLabel('Your message').fill('We <b>love</b> it')
    await press(page, 'Send Message')
    await expect(page.getByRole('log', { name: 'Messages' })).toContainText('We <b>love</b> it')
    await expect(page.getByLabel('Your message')).toBeEmpty()
    await expect(page.getByRole('button', { name: 'Send Message' })).toBeFocused()
  })

  await test.step('they jump to the payment, with the way out still in view', async () => {
    await press(page, 'Payment')
    await expect(page.getByRole('link', { name: 'View Receipt' })).toBeInViewport()
    await expect(page.getByRole('button', { name: 'Close' })).toBeInViewport()
  })

  await test.step('they ask for a revision', async () => {
    await press(page, 'Request a Revision')
    await page.getByLabel('What should change?').fill('A softer start')
    await page.getByLabel('Moment in the song').fill('0:02')
    expect(await violations(page)).toEqual([])
    await press(page, 'Send Request')
    await expect(page.getByText('At 0:02: A softer start')).toBeVisible()
    await expect(page.getByText('Still to come: Revised song, CD')).toBeVisible()
    expect(await sidewaysScroll(page)).toBe(0)
  })

  await test.step('the artist finds the message unread, and the revision is delivered', async () => {
    const { messages } = await must((await artist()).get(`/api/orders/${id}/messages`))
    expect(messages.at(-1)).toMatchObject({ author: 'customer', unread: true })
    await deliver(id, { title: 'Never Let Go', lyrics: Array(12).fill(verse).join('\n\n') })
  })

  const desk = await otherBrowser(await admin())
  const order = `Order ${(await read()).number}`
  await test.step('an admin finds the parcel and prints its lyric sheet on one page', async () => {
    await desk.goto('/cms')
    await expect(desk.getByRole('figure', { name: 'Revenue, last 30 days' })).toBeVisible()
    const number = desk.getByRole('link', { name: /^Parcels to ship/ })
    const count = Number(await number.locator('strong').textContent())
    await number.click()
    const parcels = desk.getByRole('list', { name: 'Parcels to ship' }).getByRole('listitem')
    await expect(parcels).toHaveCount(count)
    await parcels.filter({ hasText: order }).getByRole('link', { name: 'Lyric sheet' }).click()
    await expect(desk.getByRole('heading', { name: 'Never Let Go' })).toBeVisible()
    for (const format of ['A4', 'Letter']) {
      const pdf = (await desk.pdf({ format })).toString('latin1')
      expect(pdf.match(/\/Type \/Page\b/g), `pages on ${format}`).toHaveLength(1)
    }
  })

  await test.step('the admin replies and ships the parcel', async () => {
    await desk.getByRole('link', { name: 'The order' }).click()
    await expect(desk.getByText('Unread: Test (customer)')).toBeVisible()
    await press(desk, 'Send a message')
    await desk.getByRole('textbox', { name: /^Message/ }).fill('The CD leaves today')
    await press(desk, 'Send a message')
    await expect(desk.getByText('Unread: Test (customer)')).toBeHidden()
    await press(desk, 'Mark as shipped')
    await desk.getByLabel('Carrier').fill('UPS')
    await desk.getByLabel('Tracking number').fill('1Z999')
    await press(desk, 'Mark as shipped')
    await expect(desk.getByRole('button', { name: 'Correct the tracking details' })).toBeVisible()
  })

  await test.step('the customer can track it', async () => {
    await page.reload()
    await expect(page.getByRole('link', { name: '1Z999' })).toHaveAttribute('href', /ups\.com/)
    await expect(page.getByText('Still to come')).toBeHidden()
  })
})
