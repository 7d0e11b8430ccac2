import { expect, test } from '../support/browser.ts'
import { isProfile, publishedRoutes } from '../support/routes.ts'
import { weigh } from '../support/weigh.ts'

test('a first visit stays within the size budgets, and fetches no audio and no login', async ({
  otherBrowser,
}) => {
  const scriptBudgets = {
    '/': 15,
    '/how-it-works': 15,
    '/faq': 15,
    '/wedding-songs': 15,
    '/birthday-songs': 15,
    '/anniversary-songs': 15,
    '/memorial-songs': 15,
    '/inside-the-label': 15,
    '/blog': 15,
    '/blog/what-to-tell-a-songwriter': 15,
    '/artists': 20,
    '/samples': 20,
    '/reviews': 20,
    [publishedRoutes().find(isProfile)!]: 20,
  }
  await Promise.all(
    Object.entries(scriptBudgets).map(async ([route, budget]) => {
      const page = await otherBrowser()
      const { script, css, all, addresses } = await weigh(page, route)
      if (process.env.SHOW_SIZES) console.log(route, { script, css, all })

      expect.soft(Math.min(script, css), `${route} was measured`).toBeGreaterThan(1)
      expect.soft(script, `JavaScript on ${route}`).toBeLessThanOrEqual(budget)
      expect.soft(css, `CSS on ${route}`).toBeLessThanOrEqual(20)
      if (route === '/') expect.soft(all, 'the whole home page').toBeLessThanOrEqual(200)

      const songs = await page
        .locator('song-player')
        .evaluateAll((players) =>
          players.map((player) => new URL(player.dataset.src!, location.href).href),
        )
      expect
        .soft(
          addresses.filter((url) => songs.includes(url) || url.includes('/users/me')),
          route,
        )
        .toEqual([])
    }),
  )
})

test('a page preloads every Latin font that it is set in', async ({ otherBrowser }) => {
  for (const route of [
    '/',
    '/how-it-works',
    '/faq',
    '/wedding-songs',
    '/inside-the-label',
    '/blog',
  ]) {
    const page = await otherBrowser()
    const { addresses } = await weigh(page, route)
    const fetched = addresses.filter((url) => url.endsWith('.woff2') && !url.includes('latin-ext'))
    const preloaded = await page
      .locator('link[rel=preload][as=font]')
      .evaluateAll((links) => links.map((link) => link.href))

    expect.soft(fetched.length, route).toBeGreaterThan(1)
    expect.soft(new Set(preloaded), route).toEqual(new Set(fetched))
  }
})

test('counting a visit adds under 1 kB to a page, script and beacon together', async ({ page }) => {
  const script = page.waitForRequest(/\/count-visit\.[\w-]+\.js$/)
  const beacon = page.waitForRequest('**/api/count')
  await page.goto('/?utm_source=instagram&utm_campaign=mothers-day')
  const { responseBodySize } = await (await script).sizes()
  if (process.env.SHOW_SIZES) console.log('counting', responseBodySize)
  expect(responseBodySize).toBeGreaterThan(300)
  expect(responseBodySize + (await beacon).postData()!.length).toBeLessThan(1000)
})
