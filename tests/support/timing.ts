import { expect, type Page } from 'playwright/test'

/** Resolves once the page's song has played on by this much. */
export async function letSongPlay(page: Page, seconds: number) {
  const position = () =>
    page.locator('audio').evaluate((audio: HTMLAudioElement) => audio.currentTime)
  const from = await position()
  await expect.poll(position, { intervals: [50] }).toBeGreaterThan(from + seconds)
}

/** From the order's page in the studio. The song must outlast its lines by several seconds. */
export async function tapAlong(studio: Page, lines: number, secondsEach = 0.5) {
  await studio.getByRole('link', { name: 'Time the Lyrics' }).first().click()
  await studio.getByRole('button', { name: 'Start the Song' }).click()
  for (let line = 0; line < lines; line++) {
    await letSongPlay(studio, secondsEach)
    await studio.getByRole('button', { name: 'Tap', exact: true }).click()
  }
  await studio.getByRole('button', { name: 'Save Timing' }).click()
  await studio.getByText('Timing saved').waitFor()
}
