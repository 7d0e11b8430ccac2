import { expect, test } from '../support/browser.ts'
import { siteWith } from '../support/built-site.ts'

test('a live shop on its first day claims nothing, and every list says what to do next', async ({
  page,
}) => {
  const site = await siteWith({})
  await site.showIn(page)
  expect(site.routes).not.toContain('/test-order')

  await page.goto('/')
  await expect(page).toHaveTitle(/Encore$/)
  await expect(page.getByText('From $12.50')).toBeVisible()
  await expect(page.locator('body')).not.toContainText(
    /fictional|Songs created|Average rating|Read more reviews|Meet all the artists|Browse the sample library/,
  )

  for (const list of ['artists', 'samples', 'reviews']) {
    await page.goto(`/${list}`)
    await expect(page.getByText(`No ${list} yet`)).toBeVisible()
    await expect(
      page.getByRole('main').getByRole('link', { name: 'Create Your Song' }),
    ).toBeVisible()
  }
})
