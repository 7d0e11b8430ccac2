import type { Page } from 'playwright/test'
import { expect } from './browser.ts'

export const STORY = 'She taught me to swim in the lake behind the house, and never let go first.'

export function press(page: Page, name: string) {
  return page.getByRole('button', { name, exact: true }).click()
}

export function expectStep(page: Page, name: string) {
  return expect(page.locator('[aria-current="step"]')).toContainText(name)
}

/** Opens the builder, and waits until it has found its draft. */
export async function openBuilder(page: Page, address = '/create') {
  await page.goto(address)
  await expect(page.locator('.step-bar')).toContainText('Ready by')
}

/** Goes to the story step, with the artist left to the shop, and writes the story. */
export async function writeStory(page: Page, { recipientName = 'Mum', story = STORY } = {}) {
  await openBuilder(page, '/create?occasion=birthday&genre=pop#story')
  await page.getByLabel('Recipient name').fill(recipientName)
  await page.getByLabel('Your story').fill(story)
}

/** A Premium birthday song, up to the review step. */
export async function reachReview(page: Page, words = {}) {
  await writeStory(page, words)
  await press(page, 'Continue')
  await expectStep(page, 'Package')
  await press(page, 'Continue')
  await expectStep(page, 'Review')
}

/** On the payment provider's page. */
export async function payWith(page: Page, card: string) {
  await page.getByLabel('Card number').fill(card)
  await page.getByLabel('Expiry').fill('12/49')
  await page.getByLabel('CVC').fill('123')
  await page.getByLabel('Postal code').fill('10001')
  await page.getByRole('button', { name: /^Pay \D+\d/ }).click()
}
