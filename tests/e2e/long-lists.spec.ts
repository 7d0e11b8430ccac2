import { sidewaysScroll } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { anArtist, aReview, aSample, siteWith } from '../support/built-site.ts'

const AWKWARD = `</script><b>"Zoë" & 李 🎸 ${'W'.repeat(60)}`
const star = anArtist({
  name: AWKWARD,
  bio: AWKWARD,
  specialties: [AWKWARD],
  genres: ['folk', 'rock', 'indie', 'latin'],
  rating: 4.66,
  reviewCount: 60,
})
const resting = anArtist({ name: 'Resting', availability: false, genres: [] })

let site: Awaited<ReturnType<typeof siteWith>>

test.beforeAll(async () => {
  site = await siteWith({
    artists: [
      star,
      resting,
      ...Array.from({ length: 50 }, (_, n) => anArtist({ name: `Singer ${n + 1}` })),
    ],
    samples: [
      aSample({
        title: AWKWARD,
        story: AWKWARD,
        artistId: star.id,
        occasion: 'love',
        genre: 'folk',
      }),
      aSample({ title: 'Slow', genre: 'acoustic', mood: 'romantic' }),
      ...Array.from({ length: 6 }, () => aSample({ artistId: star.id })),
    ],
    reviews: [
      aReview({
        comment: AWKWARD,
        customerName: AWKWARD,
        occasion: 'birthday',
        rating: 4,
        artistId: star.id,
      }),
      ...Array.from({ length: 59 }, (_, n) =>
        aReview({ comment: `Review ${n + 1}`, artistId: star.id }),
      ),
    ],
    faqs: [{ id: '1', question: AWKWARD, answer: { html: '<p>Yes</p>', text: AWKWARD } }],
  })
})
test.beforeEach(({ page }) => site.showIn(page))

test('a filter and its page live in the address, through reload and back', async ({ page }) => {
  const names = page.getByRole('heading', { level: 3 })
  await page.goto('/artists')
  await expect(names).toHaveCount(24)

  await page.getByLabel('Genre').selectOption('Pop')
  await expect(page.getByRole('status')).toHaveText('50 artists')
  await page.getByRole('link', { name: 'Next' }).click()
  await expect(page).toHaveURL('/artists?genre=pop&page=2')
  await page.reload()
  await expect(names.first()).toHaveText('Singer 25')
  await expect(page.getByLabel('Genre')).toHaveValue('pop')

  await page.getByLabel('Genre').selectOption('Reggae')
  await expect(page.getByText('No artists found. Try adjusting your filters.')).toBeVisible()
  await page.goBack()
  await expect(names.first()).toHaveText('Singer 25')

  await page.getByRole('button', { name: 'Clear Filters' }).click()
  await expect(page).toHaveURL('/artists')
  await expect(names.first()).toHaveText(AWKWARD)
})

test('an address with a stale page or an unknown filter still shows a list', async ({ page }) => {
  await page.goto('/artists?genre=POP&page=99')
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Singer 49', 'Singer 50'])
  await page.goto('/artists?genre=polka')
  await expect(page.getByRole('status')).toHaveText('52 artists')
})

test('sample filters combine, and a similar song starts from the sample', async ({ page }) => {
  await page.goto('/samples')
  await expect(page.getByLabel('Genre').getByRole('option')).toHaveText([
    'All Genres',
    'Acoustic',
    'Christian',
    'Country',
    'Folk',
    'Hip-Hop',
    'Indie',
    'Latin',
    'Other',
    'Pop',
    'R&B',
    'Reggae',
    'Rock',
  ])
  await page.getByLabel('Occasion').selectOption('Wedding')
  await page.getByLabel('Mood').selectOption('Romantic')
  await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Slow'])
  await page.getByLabel('Occasion').selectOption('Love')
  await expect(page.getByText('No samples found. Try adjusting your filters.')).toBeVisible()

  await page.getByLabel('Mood').selectOption('All Moods')
  await page.getByRole('button', { name: 'Read more' }).click()
  await expect(page.getByRole('dialog').getByRole('paragraph').last()).toHaveText(AWKWARD)
  await expect(
    page.getByRole('dialog').getByRole('link', { name: 'Order Similar Song' }),
  ).toHaveAttribute('href', `/create?occasion=other&occasionName=Love&genre=folk&artist=${star.id}`)
})

test('reviews filter by occasion, and a failed fetch allows a retry', async ({ page, allow }) => {
  allow(/ERR_FAILED/)
  await page.goto('/reviews')
  await page.getByRole('button', { name: 'Graduation' }).click()
  await expect(page.getByText('No reviews found for this filter.')).toBeVisible()

  await page.route('**/lists/**', (route) => route.abort(), { times: 1 })
  await page.getByRole('button', { name: 'Birthday' }).click()
  await page.getByRole('button', { name: 'Try again' }).click()
  await expect(page.getByRole('button', { pressed: true })).toHaveText('Birthday')
  await expect(page.getByRole('blockquote')).toHaveText([`“${AWKWARD}”`])
  await expect(page.getByRole('img', { name: '4 out of 5 stars' })).toBeVisible()
  await expect(page.getByText('Posted on January 5, 2025')).toBeVisible()
})

test('a profile shows a few songs and reviews, and only an available artist can be chosen', async ({
  page,
}) => {
  await page.goto(`/artists/${star.id}`)
  await expect(page.getByText('4.7 out of 5 stars')).toBeVisible()
  await expect(page.getByRole('button', { name: /^Play / })).toHaveCount(5)
  await expect(page.getByRole('blockquote')).toHaveCount(10)
  await expect(page.getByRole('link', { name: 'Choose This Artist' })).toHaveAttribute(
    'href',
    `/create?artist=${star.id}`,
  )

  await page.goto(`/artists/${resting.id}`)
  await expect(page.getByText('New', { exact: true })).toBeVisible()
  await expect(page.getByText('Currently unavailable - check back soon!')).toBeVisible()
  await expect(page.getByRole('button', { name: 'Choose This Artist' })).toBeDisabled()
  await expect(page.getByRole('term')).toHaveCount(0)
})

test('awkward text stays text, and pushes no page sideways', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  for (const route of ['/', '/artists', `/artists/${star.id}`, '/samples', '/reviews', '/faq']) {
    await page.goto(route)
    await expect(page.getByText(AWKWARD).first()).toBeVisible()
    expect.soft(await sidewaysScroll(page), route).toBe(0)
  }
})

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false })

  test('a visitor can read every page of a list', async ({ page }) => {
    await page.goto('/reviews')
    await page.getByRole('link', { name: 'Next' }).click()
    await expect(page).toHaveURL('/reviews/page/2')
    await page.getByRole('link', { name: 'Next' }).click()
    await expect(page.getByRole('blockquote')).toHaveCount(12)
    await expect(page.getByRole('blockquote').last()).toHaveText('“Review 59”')
    await expect(page.getByRole('link', { name: 'Next' })).toHaveCount(0)
  })
})
