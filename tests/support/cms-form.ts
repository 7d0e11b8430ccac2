import { expect, type Locator } from 'playwright/test'

/** A late answer about the last keystroke can wipe a refusal from Payload's form, so it is asked for again. */
export async function expectRefusal(save: Locator, message: Locator) {
  await expect(async () => {
    await save.click()
    await expect(message).toBeVisible({ timeout: 5000 })
  }).toPass({ timeout: 60_000 })
}
