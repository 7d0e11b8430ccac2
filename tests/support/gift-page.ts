import { expect, type Page } from 'playwright/test'
import { press } from './builder.ts'

/** Taps Unwrap, and waits until the paper has gone and the controls can be used. */
export async function unwrap(page: Page) {
  await press(page, 'Unwrap')
  await expect(page.locator('.gift-wrap')).toBeHidden()
}

export const lyricLine = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Lyrics' }).getByRole('button', { name, exact: true })

export const sungLine = (page: Page) =>
  page.getByRole('group', { name: 'Lyrics' }).locator('[aria-current]')

/** The one on the stage, named like "Photo 2 of 5". */
export const shownPhoto = (page: Page) => page.locator('header').getByRole('img')

export const songTime = (page: Page) =>
  page.locator('song-player audio').evaluate((audio: HTMLAudioElement) => audio.currentTime)

/** Running animations that change more than a colour or an opacity. */
export function movingThings(page: Page) {
  return page.evaluate(() => {
    const moves = (frame: object) =>
      /transform|scale|rotate|translate/.test(Object.keys(frame).join())
    return document
      .getAnimations()
      .filter(({ playState }) => playState === 'running')
      .filter(({ effect }) => (effect as KeyframeEffect).getKeyframes().some(moves)).length
  })
}
