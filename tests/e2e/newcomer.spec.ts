import { expectUsable } from '../support/accessibility.ts'
import { artistWithLogin } from '../support/artists.ts'
import { expect, test } from '../support/browser.ts'
import { expectStep, openBuilder, press, STORY } from '../support/builder.ts'
import { must } from '../support/client.ts'
import { unique } from '../support/content.ts'
import { setUpProfile } from '../support/newcomer.ts'
import { admin, newCustomer } from '../support/people.ts'

test('a newcomer sets up their profile on a phone, an admin publishes it, and a buyer orders from them in Welsh', async ({
  page,
  logInAs,
  otherBrowser,
}) => {
  test.slow()
  const owner = await admin()
  const { doc: genre } = await must(owner.post('/api/genres', { name: unique('Shanty') }))
  try {
    const artist = await artistWithLogin({ bio: '', _status: 'draft' })
    const title = unique('Harbour Lights')
    const studio = await otherBrowser(artist, { viewport: { width: 390, height: 844 } })
    await studio.goto('/studio')
    await setUpProfile(studio, {
      genre: genre.name,
      title,
      afterStep: async (step) => {
        if (step === 'Languages' || step === 'Samples') await expectUsable(studio)
      },
    })
    await expect(studio.getByText('waiting for the shop to publish it')).toBeVisible()

    const desk = await otherBrowser(owner)
    await desk.goto(`/cms/collections/artists/${artist.artistId}`)
    await expect(desk.getByLabel(`Publish the sample “${title}”`)).toBeChecked()
    await desk.getByLabel('Surcharge for choosing them').fill('$15')
    await press(desk, 'Save share and surcharge')
    await expect(desk.getByText('Saved, for orders and offers from now on.')).toBeVisible()
    await desk
      .getByRole('button', { name: /^Publish/ })
      .first()
      .click()
    await expect(desk.getByRole('region', { name: 'From the artist' })).toBeHidden()

    await logInAs(await newCustomer())
    await openBuilder(page, `/create?occasion=birthday&genre=${genre.key}#artist`)
    await page.getByLabel('Language of the song').selectOption('Welsh')
    await expect(page.getByText(`“${title}”`)).toBeVisible()
    await expect(page.getByText('+$15 when chosen')).toBeVisible()
    await page.getByRole('radio', { name: artist.name }).check()
    await expectUsable(page)
    await press(page, 'Continue')
    await page.getByLabel('Recipient name').fill('Mam')
    await page.getByLabel('Your story').fill(STORY)
    await press(page, 'Continue')
    await expectStep(page, 'Package')
    await press(page, 'Continue')
    await expect(page.getByText('Welsh', { exact: true })).toBeVisible()
    await expect(page.locator('.step-bar')).toContainText('$64.99')
    await page.locator('.step-bar [type=submit]').click()
    await expect(page.getByRole('button', { name: 'Pay $64.99' })).toBeVisible()
    await expect(page.getByText(`Chosen artist: ${artist.name}`)).toBeVisible()
  } finally {
    await must(owner.patch(`/api/genres/${genre.id}`, { active: false }))
  }
})
