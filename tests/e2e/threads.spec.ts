import { anAcceptedOrder, artistWithLogin } from '../support/artists.ts'
import { expect, test } from '../support/browser.ts'
import { must } from '../support/client.ts'
import { admin } from '../support/people.ts'
import { lengthenThread } from '../support/threads.ts'

test('an artist who takes over sees who said what, and everyone can page back through it', async ({
  page,
  logInAs,
  otherBrowser,
}) => {
  const [first, second, boss] = [await artistWithLogin(), await artistWithLogin(), await admin()]
  const { id } = await anAcceptedOrder(first)
  await lengthenThread(id, 44)
  await must(boss.post(`/api/orders/${id}/assign`, { artistId: second.artistId }))
  await must(second.post(`/api/orders/${id}/accept`, { greeting: 'I will take it from here' }))
  await logInAs(second)
  const messages = page.getByRole('log', { name: 'Messages' }).getByRole('listitem')

  await test.step('all of it is new to them, and stays in view once it counts as read', async () => {
    await page.goto(`/studio?order=${id}`)
    await expect(messages.first()).toContainText(`${first.name}, previous artist`)
    await expect(messages.last()).toHaveText(/^You.*I will take it from here$/)
    await messages.first().scrollIntoViewIfNeeded()
    await expect
      .poll(async () => (await must(second.get(`/api/studio/orders/${id}`))).unread)
      .toBe(0)
    await page.getByLabel('Your message').fill('One question')
    await page.getByRole('button', { name: 'Send Message' }).click()
    await expect(messages).toHaveCount(46)
  })

  await test.step('next time it opens at the newest page', async () => {
    await page.reload()
    await expect(messages).toHaveCount(20)
    await page.getByRole('button', { name: 'Show earlier messages (26)' }).click()
    await page.getByRole('button', { name: 'Show earlier messages (6)' }).click()
    await expect(messages).toHaveCount(46)
    await expect(page.getByRole('button', { name: 'Show earlier' })).toBeHidden()
  })

  const desk = await otherBrowser(boss)
  for (const path of [`/cms/collections/orders/${id}`, `/admin/orders?order=${id}`]) {
    await test.step(`an admin pages back at ${path}`, async () => {
      await desk.goto(path)
      await desk.getByRole('button', { name: 'Show earlier messages (26)' }).click()
      await desk.getByRole('button', { name: 'Show earlier messages (6)' }).click()
      await expect(desk.getByText(`${first.name} (previous artist)`)).toBeVisible()
    })
  }
})
