import { expectUsable, sidewaysScroll } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { bookedArtist, setWorkload } from '../support/capacity.ts'
import { admin, editor } from '../support/people.ts'
import { inDays } from '../support/promises.ts'

test('an artist who goes away is warned, and an admin finds the order at risk', async ({
  page,
  logInAs,
  otherBrowser,
}) => {
  const artist = await bookedArtist([], 1)
  const { number } = await artist.orders[0]!.read()
  await logInAs(artist)
  await page.setViewportSize({ width: 390, height: 844 })
  await page.goto('/studio')
  await page.getByLabel('Songs a week').fill('2')
  await expect(page.getByText('too few for rush orders, which need at least 4')).toBeVisible()
  await page.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(page.getByText('Availability saved')).toBeVisible()
  await page.getByLabel('First day away').fill(inDays(1))
  await page.getByLabel('Last day away').fill(inDays(12))
  await page.getByRole('button', { name: 'Add Time Away' }).click()
  await expect(page.getByText('1 promised order would be late')).toBeVisible()
  await expect(page.getByLabel('First day away')).toHaveValue('')
  await expectUsable(page)

  const cms = await otherBrowser(await admin(), { viewport: { width: 390, height: 844 } })
  await cms.goto('/cms')
  await expect(cms.getByRole('link', { name: /^Orders at risk: \d/ })).toBeVisible()
  await cms.getByRole('link', { name: 'The coming six weeks' }).click()
  await expect(cms.getByRole('table', { name: 'By genre' }).getByRole('columnheader')).toHaveCount(
    7,
  )
  await expect(cms.getByRole('link', { name: `Order ${number}` })).toBeVisible()
  await expect(cms.getByRole('cell', { name: '0 no limit', exact: true })).toHaveCount(0)
  await expect(cms.getByText('An overbooked week is safe if')).toBeVisible()
  expect(await sidewaysScroll(cms)).toBe(0)

  await cms.goto(`/cms/collections/artists/${artist.artistId}`)
  await expect(cms.getByText('1 promised order would be late')).toBeVisible()
  await cms.getByLabel('Songs a week').fill('3')
  await cms.getByLabel('Songs a week').press('Enter')
  await expect(cms.getByText('Saved: taking orders')).toBeVisible()
  await cms
    .getByRole('group', { name: 'Time away' })
    .getByRole('button', { name: 'Remove' })
    .click()
  await expect(cms.getByText('would be late')).toBeHidden()
  expect(await setWorkload(artist, {})).toMatchObject({ songsPerWeek: 3, timeAway: [] })
  await artist.leave()
})

test('an editor who follows a link to the chart is told whom it is for', async ({
  page,
  logInAs,
}) => {
  await logInAs(await editor())
  await page.goto('/cms?list=capacity')
  await expect(page.getByText('Only admins can see the coming six weeks.')).toBeVisible()
})
