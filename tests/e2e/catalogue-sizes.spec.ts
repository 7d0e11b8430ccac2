import { expectUsable, sidewaysScroll } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { press, STORY } from '../support/builder.ts'
import { newShop, siteWith } from '../support/built-site.ts'
import { anOccasion, onSale, OPTIONS } from '../support/starter-options.ts'

const OCCASIONS =
  `Wedding,Pet Memorial,Birthday,Retirement,Quinceañera,Bar Mitzvah,New Baby,還暦,عيد الفطر,
Thank You,Donaudampfschifffahrtsjubiläum,Housewarming,Get Well Soon,Christmas,Farewell,Baptism,Apology,
Golden Wedding Anniversary of the Grandparents,Team Anthem,Other`.split(/,\n?/)
const PACKAGES = ['Single', 'Premium Song', 'Deluxe Package', 'Live at Your Celebration', 'Album']

function shopWith(occasionCount: number, packageCount: number) {
  const { catalogue, home } = newShop()
  const occasions = OCCASIONS.slice(0, occasionCount).map((name, n) =>
    anOccasion({ key: `day-${n}`, name, quiet: name.includes('Memorial') }),
  )
  const options = { ...OPTIONS, occasions }
  const packages = PACKAGES.slice(0, packageCount).map((name, n) => ({
    ...catalogue.packages[0],
    key: `package-${n}`,
    name,
    price: [2499, 4999, 12900, 999999, 49950][n],
    featured: n === 1,
  }))
  const occasionPages = occasions.map(({ key }) => ({
    ...home,
    occasion: key,
    summary: 'A song of their own, made from what only you know.',
    ideasTitle: 'Perfect For',
    ideas: [],
    note: null,
  }))
  return { options, occasionPages, catalogue: { ...catalogue, ...onSale(options), packages } }
}

/** The texts that run out of their box. */
const overflowing = (elements: Element[]) =>
  elements
    .flatMap((card) => [card, ...card.querySelectorAll('p')])
    .filter((each) => each.scrollWidth > each.clientWidth + 1)
    .map((each) => each.textContent)

for (const [occasions, packages] of [
  [2, 1],
  [7, 4],
  [20, 5],
]) {
  test(`${occasions} occasions and ${packages} packages fit the home page and the builder`, async ({
    page,
    allow,
  }) => {
    // This site has no API behind it.
    allow(404)
    await (await siteWith(shopWith(occasions, packages))).showIn(page)
    const choices = (name: string) => page.getByRole('radiogroup', { name }).locator('label')
    async function expectFitting(cards, count: number) {
      await expect(cards).toHaveCount(count)
      for (const width of [320, 390, 768, 1024, 1280]) {
        await page.setViewportSize({ width, height: 900 })
        expect(await cards.evaluateAll(overflowing), `at ${width} px`).toEqual([])
        expect(await sidewaysScroll(page), `at ${width} px`).toBe(0)
      }
      await expectUsable(page)
    }

    await page.goto('/')
    const tiles = page.getByRole('main').locator('li:has(a[href$="-songs"])')
    await expectFitting(tiles.or(page.locator('#pricing li.card')), occasions + packages)

    await page.goto('/create')
    await expectFitting(choices('Occasion'), occasions)
    await page.goto('/')
    await page.goto('/create?occasion=day-0&genre=pop#story')
    await page.getByLabel('Recipient name').fill('Mum')
    await page.getByLabel('Your story').fill(STORY)
    await press(page, 'Continue')
    await expectFitting(choices('Package'), packages)
  })
}
