import type { Page } from 'playwright/test'
import { sidewaysScroll, violations } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { admin, artist } from '../support/people.ts'
import { distinctRoutes } from '../support/routes.ts'

const SMALL_PHONE = { width: 320, height: 640 }

async function inspect(page: Page, route: string) {
  await page.setViewportSize(SMALL_PHONE)
  await page.goto(route, { waitUntil: 'networkidle' })
  expect.soft(await violations(page), route).toEqual([])
  expect.soft(await sidewaysScroll(page), `sideways scroll on ${route}`).toBe(0)
}

test('the check finds pale text, and is not misled by a fade that begins while it runs', async ({
  page,
}) => {
  await page.setContent(`<html lang="en"><title>Fades</title>
    <style>.fading { transition: color 600s }</style>
    <p class="fading" style="color: silver">Fading</p>
    <p style="color: silver">Pale</p>`)
  await page.evaluate(() => {
    const fading = document.querySelector<HTMLElement>('.fading')!
    // Axe announces itself under this name, after the check has waited for the page to rest.
    Object.defineProperty(window, 'axe', {
      configurable: true,
      set(value) {
        Object.defineProperty(window, 'axe', { value, writable: true })
        fading.style.color = 'black'
      },
    })
  })
  expect(await violations(page)).toEqual(['color-contrast: <p style="color: silver">Pale</p>'])
})

test('every route meets WCAG 2.2 AA and fits a 320 px phone', async ({
  page,
  request,
  otherBrowser,
  allow,
}) => {
  test.slow()
  // The not-found pages, and private pages opened without the order or link that they are about.
  allow(/status of 40[0-4]/)
  const routes = distinctRoutes()
  expect(routes).toEqual(expect.arrayContaining(['/', '/faq', '/memorial-songs', '/404']))
  const asAdmin = await otherBrowser(await admin())
  const asArtist = await otherBrowser(await artist())

  const pageFor = async (route: string) => {
    const isPrivate = /<html[^>]* data-private/.test(await (await request.get(route)).text())
    if (!isPrivate || route === '/auth') return page
    return route.startsWith('/studio') ? asArtist : asAdmin
  }
  const visits = await Promise.all(
    routes.map(async (route) => ({ route, by: await pageFor(route) })),
  )
  await Promise.all(
    [...Map.groupBy(visits, ({ by }) => by)].map(async ([by, theirs]) => {
      for (const { route } of theirs) await inspect(by, route)
    }),
  )
})

test('so do the wide navigation, the drawer and the dialogs', async ({ page }) => {
  await page.goto('/samples?occasion=memorial')
  await expect(page.getByRole('status')).toHaveText(/^\d+ samples?$/)
  expect(await violations(page)).toEqual([])

  await page.setViewportSize(SMALL_PHONE)
  for (const opener of ['Open menu', 'Read more', 'Contact Us']) {
    await page.getByRole('button', { name: opener }).first().click()
    await expect(page.getByRole('dialog')).toBeVisible()
    expect(await violations(page), opener).toEqual([])
    await page.keyboard.press('Escape')
    await expect(page.getByRole('button', { name: opener }).first()).toBeFocused()
  }
})

test('no occasion’s name breaks in the middle on a 320 px phone', async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE)
  await page.goto('/create')
  const name = page
    .getByRole('radiogroup', { name: 'Occasion' })
    .getByText('Anniversary', { exact: true })
  await page.evaluate(() => document.fonts.ready)
  expect((await name.boundingBox())?.height).toBeLessThan(30)
})
