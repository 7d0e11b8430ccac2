import { expect, test } from '../support/browser.ts'
import { must } from '../support/client.ts'
import { newArtist, unique, waitingReview } from '../support/content.ts'
import { admin, editor, visitor } from '../support/people.ts'

async function save(page, button) {
  const saved = page.waitForResponse((response) => response.request().method() === 'PATCH')
  await page.getByRole('button', { name: button, exact: true }).click()
  expect((await saved).status()).toBe(200)
}

test('an editor changes an artist and an FAQ and approves reviews, and a visitor sees it all', async ({
  page,
  logInAs,
  otherBrowser,
  afterwards,
}) => {
  const staff = await editor()
  const artist = await newArtist()
  const customerName = unique('Reviewer')
  const reviews = []
  for (let count = 0; count < 3; count++) {
    reviews.push((await waitingReview(artist.id, { customerName })).review)
  }
  const question = unique('Can the dog be in it?')
  const faq = (await must(staff.post('/api/faqs', { question, answer: 'Yes.' }))).doc
  await logInAs(staff)

  const bio = unique('Writes at the kitchen table')
  await test.step('the editor marks the artist as unavailable and publishes a bio', async () => {
    await page.goto(`/cms/collections/artists/${artist.id}`)
    await page.getByLabel('Available for new orders').uncheck()
    await expect(page.getByText('Saved: not taking orders.')).toBeVisible()
    await page.getByRole('textbox', { name: 'Bio' }).fill(bio)
    await save(page, 'Publish changes')
    await expect(page.getByRole('link', { name: 'View on site' })).toHaveAttribute(
      'href',
      `/artists/${artist.id}`,
    )
  })

  await test.step('the editor puts a price into an FAQ', async () => {
    await page.goto(`/cms/collections/faqs/${faq.id}`)
    await expect(page.getByRole('button', { name: '{{basic price}}' })).toContainText('$24.99')
    await page
      .getByRole('textbox')
      .filter({ hasText: 'Yes.' })
      .fill('Dogs are welcome from {{basic price}}.')
    await save(page, 'Publish changes')
  })

  await test.step('the editor approves one review, then two at once, and the site goes live', async () => {
    await page.goto(`/cms/collections/reviews?search=${customerName}`)
    const row = (review) => page.getByRole('row').filter({ hasText: review.comment })
    await expect(page.getByRole('status').filter({ hasText: /live|Publishing/ })).toBeVisible()
    await row(reviews[0]).getByRole('button', { name: 'Approve' }).click()
    await expect(row(reviews[0])).toContainText('Approved')
    await page.getByRole('button', { name: 'Waiting' }).click()
    await expect(row(reviews[0])).toBeHidden()
    for (const review of reviews.slice(1)) await row(review).getByRole('checkbox').check()
    await save(page, 'Approve selected')
    await expect(page.getByText('Publishing…')).toBeVisible()
    await expect(page.getByText('Site is live')).toBeVisible({ timeout: 60_000 })
  })

  await test.step('a visitor sees each change', async () => {
    const site = await otherBrowser()
    await site.goto(`/artists/${artist.id}`)
    await expect(site.getByText(bio)).toBeVisible()
    await expect(site.getByText('Currently unavailable - check back soon!')).toBeVisible()
    for (const { comment } of reviews) await expect(site.getByText(comment)).toBeVisible()
    await site.goto('/faq')
    await site.getByText(question).click()
    await expect(site.getByText('Dogs are welcome from $24.99.')).toBeVisible()
  })

  afterwards(() => must(staff.delete(`/api/faqs/${faq.id}`)))
})

test('an admin adds an add-on in dollars, and the shop keeps it in cents', async ({
  page,
  logInAs,
  afterwards,
}) => {
  const owner = await admin()
  const name = unique('Handwritten card')
  await logInAs(owner)
  await page.goto('/cms/collections/add-ons/create')
  await expect(page.getByRole('status').filter({ hasText: /live|Publishing/ })).toBeVisible()
  await page.getByRole('textbox', { name: 'Name' }).fill(name)
  await page.getByRole('textbox', { name: 'Description' }).fill('The chorus, in ink.')
  await page.getByRole('textbox', { name: 'Price' }).pressSequentially('19.9')
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page).not.toHaveURL(/create$/)

  const [addOn] = (await must(visitor().get(`/api/add-ons?where[name][equals]=${name}`))).docs
  afterwards(() => must(owner.delete(`/api/add-ons/${addOn.id}`)))
  expect(addOn.price).toBe(1990)
})

test('approving all that a search found leaves the other reviews waiting', async ({
  page,
  logInAs,
  afterwards,
}) => {
  const customerName = unique('Found')
  const found = [
    await waitingReview(undefined, { customerName }),
    await waitingReview(undefined, { customerName }),
  ]
  const other = await waitingReview()
  const staff = await editor()
  const statusOf = async ({ review }) => (await must(staff.get(`/api/reviews/${review.id}`))).status

  await logInAs(staff)
  await page.goto(`/cms/collections/reviews?limit=1&search=${customerName}`)
  await page.locator('#select-all').check()
  await page.getByRole('button', { name: 'Select all (2)' }).click()
  await page.getByRole('button', { name: 'Approve selected' }).click()
  await expect(page.getByText('2 reviews approved.')).toBeVisible()
  expect(await Promise.all([...found, other].map(statusOf))).toEqual([
    'approved',
    'approved',
    'waiting',
  ])
  // The CMS remembers a list's page size and search, and other tests share this login.
  afterwards(() => must(staff.delete('/api/payload-preferences/collection-reviews')))
})
