import type { Page } from 'playwright/test'
import { audioFile } from './audio-files.ts'
import { expect } from './browser.ts'
import { press } from './builder.ts'
import { photoFile } from './content.ts'

export function openStep(page: Page, name: string) {
  return page.getByRole('button', { name: new RegExp(`^${name} \\(`) }).click()
}

/** In the studio of an artist who is not on the site: every step of the walk-through, and sending. */
export async function setUpProfile(
  page: Page,
  {
    genre = '',
    title = 'Harbour Lights',
    songsPerWeek = '3',
    afterStep = async (_: string) => {},
  } = {},
) {
  async function step(name: string, work: () => Promise<unknown>, button: string) {
    await openStep(page, name)
    await work()
    await afterStep(name)
    await press(page, button)
    // A step that the application filled in is done before its save has been answered.
    if (name !== 'Send')
      await expect(page.getByRole('region', { name: `Step: ${name}` })).toBeHidden()
    await expect(page.getByRole('button', { name: `${name} (done)` })).toBeVisible()
  }

  await page.getByRole('link', { name: 'Set Up Your Profile' }).click()
  await step(
    'Photo',
    async () => {
      await page.getByLabel('Photo file').setInputFiles(await photoFile())
      await expect(page.getByAltText('Your portrait')).toBeVisible()
    },
    'Continue',
  )
  await step(
    'Bio',
    () => page.getByLabel('Bio', { exact: true }).fill('Writes by the water.'),
    'Save and Continue',
  )
  await step('Genres', () => page.getByLabel(genre, { exact: true }).check(), 'Save and Continue')
  await step(
    'Languages',
    () => page.getByLabel('Add a language').selectOption('Welsh'),
    'Save and Continue',
  )
  await step(
    'Samples',
    async () => {
      if (!(await page.getByLabel('Audio file').isVisible())) await press(page, 'Add a Sample')
      await page.getByLabel('Audio file').setInputFiles(audioFile('wav'))
      await page.getByLabel('Title').fill(title)
      await page.getByLabel('Mood').selectOption({ index: 1 })
      await page.getByLabel('Occasion', { exact: true }).selectOption({ index: 1 })
      await press(page, 'Upload Sample')
      await expect(page.getByText('Not public yet')).toBeVisible()
    },
    'Continue',
  )
  await step(
    'Capacity',
    () => page.getByLabel('Songs a week').fill(songsPerWeek),
    'Save and Continue',
  )
  if (await page.getByRole('button', { name: 'Terms (to do)' }).isVisible())
    await step('Terms', () => press(page, 'Accept the Terms'), 'Continue')
  await step(
    'Send',
    () => expect(page.getByText('Everything is in place.')).toBeVisible(),
    'Send to the Shop',
  )
}
