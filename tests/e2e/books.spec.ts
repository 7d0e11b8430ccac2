import { readFile } from 'node:fs/promises'
import type { Page } from 'playwright/test'
import { expectUsable } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { must } from '../support/client.ts'
import { aPaidOrder } from '../support/order-states.ts'
import { anOwedArtist } from '../support/payouts.ts'
import { admin, newEmail } from '../support/people.ts'

// The browser is on another day than the shop, whatever the hour.
test.use({ timezoneId: new Date().getUTCHours() < 11 ? 'Etc/GMT+12' : 'Pacific/Kiritimati' })

async function download(page: Page, name: string | RegExp) {
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    page.getByRole('link', { name }).first().click(),
  ])
  return readFile(await file.path(), 'utf8')
}

test('an artist gives an address, and an admin pays them in a run and voids it', async ({
  page,
  logInAs,
  allow,
}) => {
  const artist = await anOwedArtist({ owed: 4200, address: null })
  const address = newEmail('paid')
  await logInAs(artist)
  await page.goto('/studio?view=earnings')
  await page.getByRole('button', { name: 'Add Address' }).click()
  await page.getByLabel('Email of that account').fill(address)
  await page.getByLabel('Name on that account').fill('Ada Bell')
  await page.getByLabel('Current Password').fill(artist.password)
  await page.getByRole('button', { name: 'Save Payout Address' }).click()
  await expect(page.getByText(`PayPal, ${address}`)).toBeVisible()

  await logInAs(await admin())
  await page.goto('/cms/payouts')
  const next = page.getByRole('region', { name: 'The next run' })
  await expect(next).toContainText(address)
  for (const other of await next.getByRole('listitem').filter({ hasNotText: address }).all())
    for (const box of await other.getByRole('checkbox').all()) await box.uncheck()
  await next.getByRole('button', { name: 'Make the payout run' }).click()
  await expect(next).toContainText('This records $42.00 as paid to one artist')
  await next.getByRole('button', { name: 'Make the payout run' }).click()

  const run = page.getByRole('region', { name: /^Run / }).filter({ hasText: address })
  await expect(run).toBeVisible()
  const [{ createdAt }] = (await must((await admin()).get('/api/payout-runs'))).runs
  const day = new Date(createdAt).toLocaleDateString('en-US', {
    dateStyle: 'long',
    timeZone: 'UTC',
  })
  await expect(run.getByRole('heading')).toContainText(day)
  expect(await download(page, 'Download the PayPal file')).toContain(`${address},42.00,USD,`)
  await run.getByRole('button', { name: 'Void' }).click()
  await run.getByLabel('Reason').fill('Sent too early')
  await run.getByRole('button', { name: 'Void' }).click()
  await expect(next).toContainText(address)

  // Another admin pays them while the question is open.
  await next.getByRole('button', { name: 'Make the payout run' }).click()
  const elsewhere = { requestId: crypto.randomUUID(), artists: [artist.artistId] }
  await must((await admin()).post('/api/payout-runs', elsewhere))
  allow(/status of 409/)
  await next.getByRole('button', { name: 'Make the payout run' }).click()
  await expect(next).toContainText('This can no longer be done.')
  await expect(next.getByRole('alert')).toBeVisible()
  await expect(next).not.toContainText('This records')
  await expect(next.getByRole('button', { name: 'Make the payout run' })).toBeHidden()
})

test("a statement's figure leads to its rows, and the list of orders exports what it shows", async ({
  page,
  logInAs,
}) => {
  const { number } = await (await aPaidOrder()).read()
  await logInAs(await admin())
  await page.goto('/cms/statement')
  await expect(page.getByRole('region', { name: 'Through Stripe' })).toContainText('Sales')
  await expectUsable(page)
  await page.getByRole('link', { name: "Stripe's fees" }).first().click()
  await expect(page.getByRole('region', { name: 'Rows' })).toContainText(/pi_\w+txn_/)

  await page.goto(`/cms/collections/orders?search=${number}`)
  const rows = (await download(page, 'Export this order (CSV)')).trim().split('\r\n')
  expect(rows.slice(1)).toEqual([expect.stringContaining(number)])
})
