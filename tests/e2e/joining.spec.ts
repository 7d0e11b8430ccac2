import { aNewcomer, applicationsFrom, takeUpInvitation } from '../support/applications.ts'
import { audioFile } from '../support/audio-files.ts'
import { expect, test } from '../support/browser.ts'
import { press } from '../support/builder.ts'
import { newArtist, unique } from '../support/content.ts'
import { inHours } from '../support/gifts.ts'
import { openStep } from '../support/newcomer.ts'
import { admin, newEmail } from '../support/people.ts'

test('an artist applies on a phone, an admin listens and approves, and the terms are accepted', async ({
  page,
  allow,
  otherBrowser,
}) => {
  allow(400)
  const [name, email] = [unique('Zoë'), newEmail('applicant')]
  await page.setViewportSize({ width: 390, height: 844 })
  await page.goto('/faq')
  await page.getByRole('contentinfo').getByRole('link', { name: 'Make songs with us' }).click()
  await page.getByLabel('Your name').fill(name)
  await page.getByLabel('Email').fill(email)
  await page.getByLabel('About you and your music').fill('I sing in the kitchen.')
  await page.getByLabel('Folk').check()
  await page.getByLabel('Add a language').selectOption('Spanish')
  const notes = { name: 'notes.mp3', mimeType: 'audio/mpeg', buffer: Buffer.from('no sound') }
  await page.getByLabel('Add a recording').setInputFiles([audioFile('wav'), notes])
  await expect(page.getByText('Ready to send')).toBeVisible()
  await expect(page.getByRole('alert')).toContainText('does not hold audio')

  await page.reload()
  await expect(page.getByLabel('Your name')).toHaveValue(name)
  await expect(page.getByLabel('Spanish')).toBeChecked()
  await page.getByLabel('Add a recording').setInputFiles(audioFile('m4a'))
  await page.getByRole('button', { name: 'Send Application' }).click()
  await expect(page.getByRole('heading', { name: 'We have your application' })).toBeVisible()

  const cms = await otherBrowser(await admin())
  const [{ id }] = await applicationsFrom(email)
  await cms.goto(`/cms/collections/artist-applications/${id}`)
  await expect(cms.getByText('English, Spanish')).toBeVisible()
  await expect(cms.locator('audio')).toHaveCount(2)
  await cms.getByLabel('song.m4a').evaluate((audio: HTMLAudioElement) => audio.play())
  await cms.getByRole('button', { name: 'Approve', exact: true }).click()
  await cms.getByRole('button', { name: 'Approve and invite' }).click()
  await cms.getByRole('link', { name: 'Open their profile' }).click()
  await expect(cms.getByRole('region', { name: 'Artist terms' })).toContainText('Not accepted yet')

  const studio = await otherBrowser(await takeUpInvitation(email))
  await studio.goto('/studio?view=terms')
  await studio.getByRole('button', { name: 'Accept the Terms' }).click()
  await expect(studio.getByText(/You accepted version \d+/)).toBeVisible()
})

test('an admin pastes addresses, and what was not invited stays to be mended', async ({
  page,
  logInAs,
}) => {
  await logInAs(await admin())
  await page.goto('/cms/collections/artist-applications')
  await page.getByRole('button', { name: 'Invite artists' }).click()
  await page.getByLabel('Addresses').fill(`Ana Lee <${newEmail('ana')}>, ben@example`)
  await page.getByRole('button', { name: 'Send invitations' }).click()
  await expect(page.getByText('1 of 2 invited')).toBeVisible()
  await expect(page.getByLabel('Addresses')).toHaveValue('ben@example')
})

test('a newcomer who is invited under Users must accept the terms first', async ({
  page,
  logInAs,
}) => {
  const boss = await admin()
  const { id, name } = await newArtist({ genres: [], _status: 'draft' })
  await logInAs(boss)
  await page.goto('/cms/collections/users/create')
  await expect(async () => {
    await page.locator('#field-role').getByRole('combobox').fill('Artist')
    await page.getByRole('option', { name: 'Artist' }).click({ timeout: 1000 })
  }).toPass()
  await page.locator('#field-artist').getByRole('combobox').fill(name)
  await page.getByRole('option', { name }).click()
  await page.locator('#field-email').fill(newEmail('artist'))
  await page.getByLabel('Full name').fill(name)
  await page.getByRole('button', { name: 'Save' }).click()
  await expect(page.getByText('An invitation is on its way')).toBeVisible()
  expect((await boss.get(`/api/artists/${id}/terms`)).body.state).toBe('required')
})

test('a slow save leaves a newcomer on the step that they have opened since', async ({
  page,
  logInAs,
}) => {
  await logInAs(await aNewcomer())
  await page.goto('/studio?view=profile')
  const held = Promise.withResolvers<void>()
  await page.route('**/api/studio/profile', async (route) => {
    if (route.request().method() === 'PATCH') await held.promise
    await route.continue()
  })

  await openStep(page, 'Capacity')
  const sent = page.waitForRequest(
    (request) => request.url().endsWith('/studio/profile') && request.method() === 'PATCH',
  )
  await page.getByRole('button', { name: 'Save and Continue' }).click()
  await sent
  await openStep(page, 'Bio')
  held.resolve()
  await expect(page.getByRole('button', { name: 'Capacity (done)' })).toBeVisible()
  await expect(page.getByRole('region', { name: 'Step: Bio' })).toBeVisible()
})

test('a newcomer is told of a bio and of days away that were typed and not saved', async ({
  page,
  logInAs,
}) => {
  await logInAs(await aNewcomer())
  await page.goto('/studio?view=profile')
  await openStep(page, 'Bio')
  await page.getByLabel('Bio', { exact: true }).fill('Other words')
  await openStep(page, 'Send')
  await expect(page.getByRole('button', { name: 'Bio: save your changes' })).toBeVisible()

  await openStep(page, 'Capacity')
  await page.getByLabel('First day away').fill(inHours(240).slice(0, 10))
  await press(page, 'Save and Continue')
  await expect(page.getByText('Your days away are not saved.')).toBeVisible()
  await press(page, 'Add Time Away')
  await expect(page.getByText('Time away saved')).toBeVisible()
  await press(page, 'Save and Continue')
  await expect(page.getByRole('region', { name: 'Step: Terms' })).toBeVisible()
})
