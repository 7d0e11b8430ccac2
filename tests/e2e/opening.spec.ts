import { audioFile } from '../support/audio-files.ts'
import { expect, test } from '../support/browser.ts'
import { must } from '../support/client.ts'
import { sql } from '../support/database.ts'
import { waitForMail } from '../support/inbox.ts'
import { startLiveShop } from '../support/live-shop.ts'
import { orderRequest, paidOrder, startCheckout } from '../support/orders.ts'
import { newCustomer, visitor } from '../support/people.ts'

const NOT_OPEN = 'We are not open for orders yet.'

let live: Awaited<ReturnType<typeof startLiveShop>>
test.beforeAll(async () => {
  test.setTimeout(240_000)
  live = await startLiveShop()
})
test.afterAll(() => live?.stop())

test('a new live shop ticks its own checklist, and takes real money only once it is opened', async ({
  page,
  logInAs,
  otherBrowser,
  allow,
}) => {
  // A shop that is not open quotes no date.
  allow(/409.*\/api\/delivery-date/)
  test.setTimeout(480_000)
  const { owner } = live
  const customer = await newCustomer()
  const step = (name: string) =>
    page.getByRole('listitem').filter({ has: page.getByRole('heading', { name }) })
  const ticked = (name: string) => step(name).getByRole('img', { name: 'Done' })
  const open = page.getByRole('button', { name: 'Open the shop' })
  await logInAs(owner)

  await test.step('it cannot open with nothing', async () => {
    await page.goto('/cms')
    await expect(page.getByText('3 of 10 done')).toBeVisible()
    await expect(ticked('Stripe')).toBeVisible()
    await expect(step('Currency')).toContainText('Prices are in US dollars')
    await expect(step('Currency').getByRole('link', { name: 'Choose the currency' })).toBeVisible()
    await expect(open).toBeDisabled()
    expect(await owner.post('/api/opening')).toMatchObject({
      status: 409,
      error: 'The shop cannot open without “Support address”, “Legal details”, and “An artist”.',
    })
  })

  await test.step('a test mail ticks once it has gone', async () => {
    await page.getByRole('button', { name: 'Send me a test mail' }).click()
    await expect(ticked('A test mail')).toBeVisible()
    await waitForMail(owner.email, 'A test mail')
  })

  await test.step('the legal details are typed into their form', async () => {
    await page.getByRole('link', { name: 'Add the details' }).click()
    const save = page.getByRole('button', { name: 'Save', exact: true })
    await expect(async () => {
      await page.getByLabel('Legal name').clear()
      await page.getByLabel('Legal name').fill('Bell & Lark <Ltd>')
      await expect(save).toBeEnabled({ timeout: 1000 })
    }).toPass()
    await page.getByLabel('Postal address').fill('1 Rue d’Été\n\nMontréal, Canada')
    await save.click()
    await expect(page.getByText('Updated successfully')).toBeVisible()
  })

  await test.step('an artist and a sample count only while they are on the site', async () => {
    const brand = { name: 'Bell & Lark', supportEmail: 'hello@example.com' }
    await must(owner.post('/api/globals/brand', brand))
    const profile = { name: 'Ada Bell', bio: 'Sings.', genres: ['pop'], _status: 'draft' }
    const artist = (await must(owner.post('/api/artists', profile))).doc
    const sample = { title: 'Waltz', genre: 'pop', mood: 'happy', occasion: 'wedding' }
    await must(owner.upload('/api/samples', audioFile('mp3'), { ...sample, artist: artist.id }))
    await page.goto('/cms')
    await expect(page.getByText('7 of 10 done')).toBeVisible()
    await expect(open).toBeDisabled()
    await must(owner.patch(`/api/artists/${artist.id}`, { _status: 'published' }))
    await page.reload()
    await expect(page.getByText('9 of 10 done')).toBeVisible()
    await open.click()
    await expect(page.getByText('You have not done “A test order”.')).toBeVisible()
    await page.getByRole('button', { name: 'Cancel' }).click()
  })

  await test.step('with a test key it sells, and names the seller', async () => {
    const order = await paidOrder(customer)
    await waitForMail(customer.email, 'Your receipt', {
      containing: 'Sold by Bell & Lark <Ltd>, 1 Rue d’Été, Montréal, Canada.',
    })
    await page.reload()
    await expect(step('A test order')).toContainText(`Order ${order.number} was paid.`)
    await expect.poll(async () => (await owner.get('/api/publication')).body.state).toBe('live')
    const theirs = await otherBrowser(customer)
    for (const path of [`/receipt?order=${order.id}`, '/terms']) {
      await theirs.goto(path)
      await expect(theirs.getByText('Bell & Lark <Ltd> 1 Rue d’Été')).toBeVisible()
    }
    // An open page could still be asking when the shop restarts.
    await theirs.close()
  })

  const unpaid = await startCheckout(customer)
  await page.goto('about:blank')
  await live.restartWithLiveKey()

  await test.step('with a live key nobody can pay', async () => {
    const refused = { status: 409, error: expect.stringContaining(NOT_OPEN) }
    expect(await customer.post('/api/create-checkout', orderRequest())).toMatchObject(refused)
    expect(await customer.post(`/api/orders/${unpaid.orderId}/checkout`)).toMatchObject(refused)
    const theirs = await otherBrowser()
    await theirs.goto('/create')
    await expect(theirs.getByText(NOT_OPEN)).toBeVisible()
  })

  await test.step('a shop from before the checklist has no record of it, and is open', async () => {
    await sql(`update payload_kv set key = 'aside' where key = 'opening'`)
    expect((await must(visitor().get('/api/catalogue'))).pause).toBeNull()
    await sql(`update payload_kv set key = 'opening' where key = 'aside'`)
  })

  await test.step('it is opened, once, and the morning page leads with what waits', async () => {
    await page.goto('/cms')
    await open.click()
    await expect(page.getByText('Customers can pay real money at once. You can')).toBeVisible()
    await page.getByRole('button', { name: 'Open', exact: true }).click()
    await expect(page.getByRole('heading', { name: 'Waiting for you', level: 1 })).toBeVisible()
    await expect(page.getByRole('link', { name: /: \d+$/ })).toHaveText([
      'Unassigned 1',
      'Orders at risk 1',
    ])
    await expect(page.getByRole('link', { name: 'Late', exact: true })).toBeHidden()
    await page.getByText('other lists are empty').click()
    await expect(page.getByRole('link', { name: 'Late', exact: true })).toBeVisible()

    expect(await must(owner.post('/api/opening'))).toMatchObject({ open: true, steps: [] })
    const audit = await sql(`select actor from audit_records where action = 'shop.open'`)
    expect(audit).toEqual([{ actor: owner.email }])
    expect((await paidOrder(customer)).status).toBe('paid')
  })
})
