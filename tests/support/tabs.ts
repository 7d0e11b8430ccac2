import type { Page } from 'playwright/test'

/** A browser under test shows all its tabs at once, so this sends the event of coming back to one. */
export function returnToTab(page: Page) {
  return page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')))
}
