import { expect, test } from '../support/browser.ts'
import { must } from '../support/client.ts'
import { expectRefusal } from '../support/cms-form.ts'
import { newArtist, photoFile } from '../support/content.ts'
import { admin, editor, visitor } from '../support/people.ts'
import { enrolledStaff } from '../support/staff.ts'

/** Typing reaches the form only once its script has started, which the button then shows. */
async function fillUntil(field, text: string, button) {
  await expect(async () => {
    await field.clear()
    await field.fill(text)
    await expect(button).toBeEnabled({ timeout: 1000 })
  }).toPass()
}

async function clickUntil(button, shown) {
  await expect(async () => {
    if (!(await shown.isVisible())) await button.click({ timeout: 2000 })
    await expect(shown).toBeVisible({ timeout: 2000 })
  }).toPass({ timeout: 60_000 })
}

test('editors are told who has a profile open, and get it back when that person leaves', async ({
  page,
  logInAs,
  otherBrowser,
  afterwards,
}) => {
  const [staff, colleague] = [await editor(), await enrolledStaff('editor')]
  const artist = await newArtist({ _status: 'draft' })
  const form = `/cms/collections/artists/${artist.id}`
  await logInAs(staff)

  await test.step('an artist who is not published is not listed as taking orders', async () => {
    await page.goto(`/cms/collections/artists?search=${artist.name}`)
    await expect(page.getByRole('row', { name: artist.name })).toContainText('Not on the site')
  })

  await test.step('the dialog names the colleague', async () => {
    const theirs = await otherBrowser(colleague)
    await theirs.goto(form)
    await fillUntil(
      theirs.getByLabel('Bio'),
      'Half',
      theirs.getByRole('button', { name: 'Save Draft' }),
    )
    const locks = `/api/payload-locked-documents?where[user.value][equals]=${colleague.id}`
    await expect.poll(async () => (await must(staff.get(locks))).totalDocs).toBeGreaterThan(0)
    await theirs.close()
    await page.goto(form)
    await expect(page.getByText(`${colleague.email} is currently editing`)).toBeVisible()
  })

  await test.step('their account is deleted, and a specialty needs no Enter', async () => {
    await must((await admin()).delete(`/api/users/${colleague.id}`))
    await page.reload()
    const save = page.getByRole('button', { name: 'Save Draft' })
    await fillUntil(page.getByLabel('Specialties'), 'Waltzes\n\nFirst', save)
    await page.keyboard.type(' dances')
    await save.click()
    await expect(page.getByText('Draft saved successfully')).toBeVisible()
    const saved = await must(staff.get(`/api/artists/${artist.id}?draft=true`))
    expect(saved.specialties).toEqual(['Waltzes', 'First dances'])
  })
  afterwards(() => must(staff.delete(`/api/artists/${artist.id}`)))
})

test('an admin is told why a range is refused, and replaces a photo', async ({
  page,
  logInAs,
  allow,
  afterwards,
}) => {
  allow(400)
  const owner = await admin()
  await logInAs(owner)
  const save = page.getByRole('button', { name: 'Save', exact: true })

  const [basic] = (await must(owner.get('/api/packages?where[key][equals]=basic'))).docs
  await page.goto(`/cms/collections/packages/${basic.id}`)
  const delivery = page.locator('#field-deliveryDays')
  await fillUntil(delivery.getByLabel('From'), '8', save)
  await delivery.getByLabel('To').fill('5')
  const refusal = delivery.getByRole('alert').filter({ hasText: 'From must not be more than To' })
  await expectRefusal(save, refusal)
  // A save ends the lock that the edit has taken.
  await must(owner.patch(`/api/packages/${basic.id}`, {}))

  const photo = (await must(owner.upload('/api/photos', await photoFile(900, 600)))).doc
  await page.goto(`/cms/collections/photos/${photo.id}`)
  await clickUntil(
    page.getByRole('button', { name: 'Replace file' }),
    page.getByText('Select a file'),
  )
  await page.locator('input[type=file]').setInputFiles(await photoFile(500, 700))
  await save.click()
  await expect(page.getByText('Updated successfully')).toBeVisible()
  expect((await must(owner.get(`/api/photos/${photo.id}`))).width).toBe(700)
  afterwards(() => must(owner.delete(`/api/photos/${photo.id}`)))
})

test('an editor restores a version, and the site stays as it is', async ({
  page,
  logInAs,
  afterwards,
}) => {
  const staff = await editor()
  const artist = await newArtist({ bio: 'The first words' })
  const path = `/api/artists/${artist.id}`
  const versions = await must(staff.get(`/api/artists/versions?where[parent][equals]=${artist.id}`))
  await must(staff.patch(path, { bio: 'The second words' }))
  await logInAs(staff)

  await page.goto(`/cms/collections/artists/${artist.id}/versions/${versions.docs[0].id}`)
  const warning = page.getByText('The site stays as it is until you publish.')
  await clickUntil(page.getByRole('button', { name: 'Restore as a draft' }), warning)
  await page.getByRole('button', { name: 'Confirm' }).click()
  await expect(page.getByLabel('Bio')).toHaveValue('The first words')
  await expect(page.getByText('Changed', { exact: true })).toBeVisible()
  expect((await must(visitor().get(path))).bio).toBe('The second words')
  afterwards(() => must(staff.delete(path)))
})
