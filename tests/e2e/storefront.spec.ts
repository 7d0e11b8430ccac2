import type { Locator } from 'playwright/test'
import { expect, test } from '../support/browser.ts'
import { admin, editor, newCustomer } from '../support/people.ts'
import { isProfile, publishedRoutes } from '../support/routes.ts'

const position = (player: Locator) =>
  player.locator('audio').evaluate((audio: HTMLAudioElement) => audio.currentTime)

test('a visitor hears a song from the first screen of a phone, and seeks by keyboard', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 664 })
  await page.goto('/')
  const player = page.locator('song-player').first()

  await expect(player.getByRole('button', { name: /^Play / })).toBeInViewport({ ratio: 1 })

  await player.getByRole('button').click()
  await expect.poll(() => position(player)).toBeGreaterThan(0)
  await player.getByRole('slider').press('Space')
  await expect(player.getByRole('button', { name: /^Play / })).toBeVisible()
  await player.getByRole('slider').press('Home')
  await player.getByRole('slider').press('ArrowRight')
  await expect(player).toContainText('0:05')
  expect(await position(player)).toBeCloseTo(5)
})

test('one song plays at a time, and a finished song returns to paused', async ({ page }) => {
  await page.goto('/samples')
  const first = page.locator('song-player').nth(0)
  const second = page.locator('song-player').nth(1)
  await first.getByRole('button').click()
  await expect(first.getByRole('button')).toHaveAccessibleName(/^Pause /)

  await second.getByRole('button').click()
  await expect(first.locator('audio')).toHaveJSProperty('paused', true)
  await expect(second.getByRole('button')).toHaveAccessibleName(/^Pause /)

  await expect.poll(() => position(second)).toBeGreaterThan(0)
  await second.getByRole('slider').press('End')
  await expect(second.getByRole('button')).toHaveAccessibleName(/^Play /)
  await expect(second.getByRole('slider')).toHaveValue('0')
})

test('a song that failed to load says so, and plays at the next press', async ({ page, allow }) => {
  allow(/ERR_FAILED/)
  await page.goto('/')
  const player = page.locator('song-player').first()
  await page.route('**/*', (route) => route.abort())
  await player.getByRole('button').click()
  await expect(player).toContainText('The song could not be loaded')

  await page.unrouteAll()
  await player.getByRole('button').click()
  await expect.poll(() => position(player)).toBeGreaterThan(0)
  await expect(player).not.toContainText('could not be loaded')
})

test('a pricing card or an occasion page leads to the builder with its choice made', async ({
  page,
}) => {
  await page.goto('/')
  await expect(page.getByText('the artists, songs and reviews are fictional')).toBeVisible()
  await expect(page.getByRole('link', { name: 'Get Started with Deluxe Package' })).toHaveAttribute(
    'href',
    '/order-builder?package=deluxe',
  )

  await page.goto('/memorial-songs')
  await expect(page.getByRole('heading', { name: 'A Gentle Tribute' })).toBeVisible()
  await expect(page.getByRole('link', { name: 'Create Your Song' }).first()).toHaveAttribute(
    'href',
    '/create?occasion=memorial',
  )
  await expect(page.getByRole('link', { name: 'Get Started with Basic Song' })).toHaveAttribute(
    'href',
    '/order-builder?occasion=memorial&package=basic',
  )
})

test('a wrong address gets a 404 with a way back', async ({ page, allow }) => {
  allow(404)
  expect((await page.goto('/artists/nobody'))?.status()).toBe(404)
  await expect(page.getByRole('heading', { name: 'Artist not found' })).toBeVisible()

  expect((await page.goto('/no/such/page'))?.status()).toBe(404)
  await expect(page.getByText('Oops! Page not found')).toBeVisible()
  await page.getByRole('link', { name: 'Return to Home' }).click()
  await expect(page).toHaveURL('/')
})

test('on a phone the links are in a drawer that closes behind the visitor', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 664 })
  await page.goto('/')
  await page.getByRole('button', { name: 'Open menu' }).click()
  const drawer = page.getByRole('dialog', { name: 'Menu' })
  await expect(drawer.getByRole('link')).toHaveText([
    'Home',
    'How It Works',
    'Artists',
    'Samples',
    'Pricing',
    'Reviews',
    'Login',
    'Create Your Song',
  ])

  await drawer.getByRole('link', { name: 'Pricing' }).click()
  await expect(drawer).toBeHidden()
  await expect(page.locator('#pricing')).toBeInViewport()
})

test('each role finds its own links in the navigation', async ({ otherBrowser }) => {
  const navigationOf = async (person: Parameters<typeof otherBrowser>[0]) => {
    const page = await otherBrowser(person)
    await page.goto('/dashboard')
    const navigation = page.getByRole('navigation', { name: 'Main' })
    await expect(navigation.getByRole('link', { name: 'My Songs' })).toBeVisible()
    await navigation.getByRole('link', { name: 'Reviews' }).click()
    await page.waitForURL('/reviews')
    await expect(navigation.getByRole('link', { name: 'My Songs' })).toBeVisible()
    return navigation
  }

  const customers = await navigationOf(await newCustomer())
  await expect(customers.getByRole('link', { name: /Login|CMS|Studio/ })).toHaveCount(0)
  await expect(customers.getByText('Admin Panel')).toBeHidden()

  const editors = await navigationOf(await editor())
  await expect(editors.getByRole('link', { name: 'CMS' })).toBeVisible()
  await expect(editors.getByText('Admin Panel')).toBeHidden()

  const admins = await navigationOf(await admin())
  await admins.getByText('Admin Panel').click()
  await expect(admins.getByRole('group').getByRole('link')).toHaveText([
    'Manage Orders',
    'Manage Samples',
    'Security Dashboard',
    'CMS',
    'Upload Artist Photos',
    'Stripe Setup',
  ])
})

test('search engines are shown every public page and no private one', async ({
  request,
  baseURL,
}) => {
  const sitemap = await (await request.get('/sitemap.xml')).text()
  const listed = [...sitemap.matchAll(/<loc>(.*?)<\/loc>/g)].map(([, address]) => address)
  expect(await (await request.get('/robots.txt')).text()).toContain(`${baseURL}/sitemap.xml`)

  const indexable = []
  for (const route of publishedRoutes().filter((route) => !route.includes('/page/'))) {
    const html = await (await request.get(route)).text()
    if (html.includes('content="noindex"')) continue
    indexable.push(baseURL + route)
    expect(html).toContain(`<link rel="canonical" href="${baseURL}${route}"`)
    if (isProfile(route)) continue
    const image = await request.get(/property="og:image" content="(.*?)"/.exec(html)![1]!)
    const isChosenPhoto = image.url().includes('/api/photos/file/')
    expect(image.headers()['content-type'], route).toBe(isChosenPhoto ? 'image/webp' : 'image/png')
  }
  expect(listed.sort()).toEqual(indexable.sort())
  expect(listed).toContain(`${baseURL}/terms`)
  expect(listed).not.toContain(`${baseURL}/dashboard`)
})

test('the structured data has the prices and questions that the pages show', async ({ page }) => {
  const structuredData = async () =>
    JSON.parse((await page.locator('[type="application/ld+json"]').textContent())!)
  await page.goto('/')
  const { offers } = await structuredData()
  expect(offers.map(({ price }: any) => price)).toEqual(['24.99', '49.99', '129.00'])

  await page.goto('/faq')
  const [first] = (await structuredData()).mainEntity
  const answer = page.getByText(first.acceptedAnswer.text.slice(0, 25))
  await expect(answer).toBeHidden()
  await page.getByText(first.name).click()
  await expect(answer).toBeVisible()
})
