import { renameSync } from 'node:fs'
import { join } from 'node:path'
import { anAcceptedOrder, artistWithLogin } from '../support/artists.ts'
import { audioFile } from '../support/audio-files.ts'
import { expect, test } from '../support/browser.ts'
import { press } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { runJob, sql } from '../support/database.ts'
import { ticketOf } from '../support/desks.ts'
import { aDeliveredOrder } from '../support/order-states.ts'
import { admin } from '../support/people.ts'
import { shopDir } from '../support/shop.ts'

const thin = audioFile('mp3', { ffmpegArgs: ['-b:a', '64k'] })

for (const [desk, path] of [
  ['the CMS', '/cms/collections/orders/'],
  ['Manage Orders', '/admin/orders?order='],
]) {
  test(`in ${desk} an admin replaces a file, reads the notes on it and withdraws it`, async ({
    page,
    logInAs,
  }) => {
    const order = await aDeliveredOrder({ title: 'The Lake' })
    await logInAs(await admin())
    await page.goto(path + order.id)

    await page.getByText('Replace the file', { exact: true }).click()
    await expect(page.getByText('Left empty, it stays “The Lake”.')).toBeVisible()
    await page.getByLabel('Song file').setInputFiles(thin)
    await press(page, 'Replace song')
    await expect(page.getByRole('alert').filter({ hasText: 'only 64 kbps' })).toBeVisible()
    await expect(page.getByRole('definition').filter({ hasText: 'only 64 kbps' })).toBeVisible()

    await press(page, 'Withdraw the song')
    await expect(page.getByText('The order goes back in progress')).toBeVisible()
    await page.getByLabel('Reason').fill('It belongs to another order')
    await press(page, 'Withdraw the song')
    await expect(page.getByText('Withdrawn: It belongs to another order')).toBeVisible()
    await expect(page.getByText('only 64 kbps')).toBeHidden()
    expect((await order.read()).status).toBe('in_progress')
  })
}

test('a customer whose only song was withdrawn sees that it is being made', async ({
  page,
  logInAs,
}) => {
  const { id, customer, songId } = await aDeliveredOrder({ package: 'basic', title: 'For Ada' })
  const staff = await admin()
  await must(customer.post(`/api/orders/${id}/revisions`, { text: 'This is not our song' }))
  await must(staff.post(`/api/songs/${songId}/withdraw`, { reason: 'Another order’s song' }))
  await logInAs(customer)
  await page.goto(`/dashboard?order=${id}`)
  const details = page.getByRole('dialog', { name: 'Order Details' })
  await expect(details).toContainText('Wrong song file withdrawn')
  await expect(page.getByText('For Ada')).toHaveCount(0)

  await must(staff.upload('/api/songs', thin, { order: id }))
  await page.reload()
  await expect(details).toContainText('It does not count, since we sent a wrong file.')
  await expect(details).toContainText('You can ask for 1 revision')
})

test('the studio shows each note that still stands, and starts afresh after a withdrawal', async ({
  page,
  logInAs,
}) => {
  const [artist, staff] = [await artistWithLogin(), await admin()]
  const { id } = await anAcceptedOrder(artist, { addOns: ['instrumental'] })
  const upload = async (fields) =>
    (await must(artist.upload('/api/songs', thin, { order: id, ...fields }))).doc.id
  const sendBack = async (kind, note) =>
    must(staff.post(`/api/songs/${await upload({ kind })}/send-back`, { note }))
  const notes = page.getByRole('region', { name: 'by the shop' })
  await sendBack('instrumental', 'The voice is still in it')
  await sendBack('song', 'It ends too soon')

  await logInAs(artist)
  await page.goto(`/studio?order=${id}`)
  await expect(notes).toContainText(['It ends too soon', 'The voice is still in it'])

  const song = await upload({ title: 'For someone else', lyrics: 'Their words' })
  await page.reload()
  await expect(notes).toContainText(['The voice is still in it'])
  await expect(notes).toHaveCount(1)
  await expect(page.getByRole('region', { name: 'Recordings' })).toContainText('only 64 kbps')

  await must(staff.post(`/api/songs/${song}/release`))
  await must(staff.post(`/api/songs/${song}/withdraw`, { reason: 'Another order’s song' }))
  await page.reload()
  await expect(notes).toContainText(['Another order’s song', 'The voice is still in it'])
  await expect(page.getByLabel('Lyrics', { exact: true })).toHaveValue('')
})

test('a customer who downloads a missing file is told so, and the ticket says it too', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(404)
  const order = await aDeliveredOrder()
  const [{ filename }] = await sql('select filename from songs where id = $1', [order.songId])
  const path = join(shopDir(), 'files/songs', filename)
  renameSync(path, `${path}.away`)
  try {
    await logInAs(order.customer)
    await page.goto('/dashboard')
    await page.getByRole('link', { name: 'Download Song' }).click()
    await expect(page.getByText(/is missing/)).toBeVisible()
    await expect.poll(async () => (await ticketOf(order)).warnings.join()).toContain('is missing')
  } finally {
    renameSync(`${path}.away`, path)
    await runJob('check-files')
  }
})
