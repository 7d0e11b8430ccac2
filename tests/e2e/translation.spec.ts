import type { Page } from 'playwright/test'
import { expect, test } from '../support/browser.ts'
import { expectStep, openBuilder, payWith, press, STORY, writeStory } from '../support/builder.ts'
import { aDeliveredOrder } from '../support/order-states.ts'
import { newCustomer } from '../support/people.ts'
import { CARDS } from '../support/simulator.ts'
import { translatePage } from '../support/translator.ts'

type Step = (page: Page) => Promise<unknown>

/** Takes each step in both pages. After each, the translated one must say what the other says. */
async function expectAlike(plain: Page, translated: Page, steps: Step[]) {
  const words = (page: Page) => page.getByRole('main').textContent()
  await translated.evaluate(translatePage)
  for (const step of steps) {
    await Promise.all([step(plain), step(translated)])
    await expect(async () => expect(await words(translated)).toBe(await words(plain))).toPass({
      timeout: 20_000,
    })
    await expect(translated.locator('main font').first()).toBeAttached()
  }
}

const onward = (step: string) => async (page: Page) => {
  await press(page, 'Continue')
  await expectStep(page, step)
}

test('a translated builder shows every figure as it is, up to the payment', async ({
  otherBrowser,
}) => {
  const [plain, page] = [
    await otherBrowser(await newCustomer()),
    await otherBrowser(await newCustomer()),
  ]
  await Promise.all([openBuilder(plain), openBuilder(page)])
  await expectAlike(plain, page, [
    (page) => page.getByRole('radio', { name: 'Birthday' }).check(),
    onward('Style'),
    (page) => page.getByRole('radio', { name: 'Pop' }).check(),
    onward('Artist'),
    onward('Story'),
    (page) => page.getByLabel('Recipient name').fill('Mum'),
    (page) => page.getByLabel('Your story').fill('Too short'),
    (page) => page.getByLabel('Your story').fill(STORY),
    onward('Package'),
    (page) => page.getByRole('radio', { name: /Basic Song/ }).check(),
    (page) => page.getByRole('checkbox', { name: /Extra Verse/ }).check(),
    (page) => page.getByRole('radio', { name: /Premium Song/ }).check(),
    onward('Review'),
  ])
  await expect(page.locator('.step-bar')).toContainText('Total $64.99')
  await press(page, 'Complete Order')
  await expect(page.getByRole('button', { name: 'Pay $64.99' })).toBeVisible()
  await payWith(page, CARDS.pays)
  await expect(page.getByRole('heading', { name: 'Payment Successful' })).toBeVisible()
})

test('islands that are translated before their script comes still work', async ({
  page,
  logInAs,
}) => {
  await page.addInitScript(
    `addEventListener('readystatechange', ${translatePage}, { capture: true, once: true })`,
  )
  await writeStory(page)
  await onward('Package')(page)
  await page.getByRole('checkbox', { name: /Extra Verse/ }).check()
  await expect(page.locator('.step-bar')).toContainText('$64.99')

  const order = await aDeliveredOrder({ title: 'The Lake' })
  await logInAs(order.customer)
  await page.goto(`/dashboard?order=${order.id}`)
  await expect(page.getByRole('dialog').locator('font').first()).toBeAttached()
  await page.keyboard.press('Escape')

  await press(page, 'Contact Us')
  const dialog = page.getByRole('dialog', { name: 'Contact Us' })
  await press(page, 'Send Message')
  await expect(dialog).toContainText('Message is required')
  await dialog.getByLabel('Message').fill('Hello')
  await expect(dialog).toContainText('5/1500')
})

test('an island that crashes says so, and a reload brings the story back', async ({
  page,
  allow,
}) => {
  allow(/A fault in the browser/)
  await writeStory(page)
  await page.evaluate(() => {
    const make = document.createElement.bind(document)
    document.createElement = (name: string) => {
      if (name === 'label') throw new Error('A fault in the browser')
      return make(name)
    }
  })
  await press(page, 'Continue')
  const notice = page.getByRole('alert').filter({ hasText: 'Something went wrong' })
  await expect(notice).toContainText('Your unfinished song is saved.')

  await Promise.all([page.waitForEvent('load'), press(page, 'Reload the Page')])
  await onward('Review')(page)
  await expect(page.locator('main form')).toContainText(STORY)
})
