import type { Page } from 'playwright/test'
import { audioFile } from './audio-files.ts'
import { expect } from './browser.ts'
import { press } from './builder.ts'

/** On the story step: unfolds the optional fields. */
export async function unfoldWishes(page: Page) {
  await page.getByText('Help the artist get it right').click()
  await expect(page.getByLabel('Pronunciation')).toBeVisible()
}

/** With the fields unfolded. The browser's own recorder takes a second from its made-up microphone. */
export async function recordName(page: Page) {
  await press(page, 'Record the Name')
  await expect(page.getByRole('timer')).toHaveText(/^(\d|1[0-4]) s left/)
  await press(page, 'Stop Recording')
  await expect(page.getByRole('button', { name: 'Play the name' })).toBeVisible()
}

/** Wherever the name's player is shown: plays it, and waits until its sound has been fetched. */
export async function hearName(page: Page) {
  const sound = page.waitForResponse((response) => response.request().resourceType() === 'media')
  await page.getByRole('button', { name: 'Play the name' }).click()
  const response = await sound
  expect([response.ok(), response.headers()['content-type']]).toEqual([true, 'audio/mpeg'])
}

/** In the order's details on the dashboard. Gives the link. */
export async function collectMemories(page: Page) {
  await press(page, 'Collect Memories')
  return page.getByLabel('Memories link').inputValue()
}

/** As a relative, in a browser of their own. */
export async function addMemory(page: Page, link: string, { author = '', text = '' }) {
  await page.goto(link)
  await page.getByLabel('Your memory').fill(text)
  await page.getByLabel('Your name').fill(author)
  await press(page, 'Send Memory')
  await expect(page.getByText('Thank you. Your memory is with')).toBeInViewport()
}

/** In the order's details, which are loaded again to show what has arrived. */
export async function chooseMemory(page: Page, author: string) {
  await page.reload()
  await page.getByRole('checkbox', { name: `the memory from ${author}` }).check()
  await press(page, 'Save My Choice')
  await expect(page.getByText(`${author} · shared with your artist`)).toBeVisible()
}

/** In the studio's upload form. */
export async function tickBrief(page: Page) {
  const list = page.getByRole('group', { name: 'Check the song against the brief' })
  await expect(list).toBeVisible()
  for (const box of await list.getByRole('checkbox').all()) await box.check()
}

/** In the studio's upload form. */
export async function fillUpload(page: Page) {
  await page.getByLabel('Song file').setInputFiles(audioFile('mp3'))
  await page.getByLabel('Title').fill('Cold Water')
  await page.getByLabel('Lyrics', { exact: true }).fill('Cold water, warm hands')
  await page.getByLabel('Use of AI').selectOption('none')
}
