import { gzipSync } from 'node:zlib'
import { sidewaysScroll, violations } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import {
  expectStep,
  openBuilder,
  press,
  reachReview,
  STORY,
  writeStory,
} from '../support/builder.ts'
import { must } from '../support/client.ts'
import { sql } from '../support/database.ts'
import { newCustomer, visitor } from '../support/people.ts'

const INCOMPLETE = 'Please complete all required fields before continuing'

test('the builder needs at most 125 kB of compressed script, and nothing moves as it hydrates', async ({
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 844 })
  const scripts: string[] = []
  page.on('request', (request) => {
    if (request.resourceType() === 'script') scripts.push(request.url())
  })
  await openBuilder(page, '/order-builder')
  const sizes = await Promise.all(
    scripts.map(async (url) => {
      const script = await page.request.get(url, { failOnStatusCode: true })
      return gzipSync(await script.body()).length
    }),
  )
  const total = sizes.reduce((sum, size) => sum + size, 0)
  if (process.env.SHOW_SIZES) console.log('builder', total)
  expect(total).toBeGreaterThan(50_000)
  expect(total).toBeLessThanOrEqual(125_000)

  const shift = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined)
    observer.observe({ type: 'layout-shift', buffered: true })
    return observer.takeRecords().reduce((sum, entry: any) => sum + entry.value, 0)
  })
  expect(shift).toBeLessThan(0.02)
})

test('a tap before the script has arrived is kept', async ({ page }) => {
  const arrival = Promise.withResolvers<void>()
  await page.route('**/*.js', (route) => arrival.promise.then(() => route.continue()))
  await page.goto('/create', { waitUntil: 'commit' })
  await page.getByRole('radio', { name: 'Anniversary' }).check()
  await press(page, 'Continue')
  arrival.resolve()
  await expect(page.getByRole('complementary', { name: 'Your song so far' })).toContainText(
    'OccasionAnniversary',
  )
  await expect(page.getByRole('radio', { name: 'Anniversary' })).toBeChecked()
})

test('a step that lacks an answer says so, and a story that is too long is kept to be shortened', async ({
  page,
}) => {
  await openBuilder(page, '/create#review')
  await expectStep(page, 'Occasion')
  await press(page, 'Continue')
  await expect(page.getByText(INCOMPLETE)).toBeVisible()
  await page.getByRole('radio', { name: 'Other', exact: true }).check()
  await expect(page.getByLabel('Name the occasion')).toBeInViewport()
  await page.getByLabel('Name the occasion').fill('x'.repeat(51))
  await press(page, 'Continue')
  await expect(page.getByText('Occasion must be less than 50 characters')).toBeVisible()

  const long = '🎵'.repeat(1001)
  await writeStory(page, { recipientName: '   ', story: long })
  await press(page, 'Continue')
  await expect(page.getByText('Recipient name is required')).toBeVisible()
  await expect(page.getByLabel('Recipient name')).toBeFocused()
  await expect(page.getByText('Story must be less than 1000 characters')).toBeVisible()
  await expect(page.getByText('1001/1000')).toHaveClass(/field-error/)

  await page.reload()
  await expect(page.getByLabel('Your story')).toHaveValue(long)
  await page.getByLabel('Recipient name').fill('سلمى')
  await page.getByLabel('Your story').fill('🎵'.repeat(1000))
  await press(page, 'Continue')
  await expectStep(page, 'Package')
})

test('the draft survives Back, a reload, another tab and a link that chooses something else', async ({
  page,
  context,
}) => {
  await reachReview(page)
  await page.goBack()
  await expectStep(page, 'Package')
  await page.goBack()
  await page.reload()
  await expect(page.getByLabel('Your story')).toHaveValue(STORY)

  const other = await context.newPage()
  await openBuilder(other)
  await other.getByLabel('Key moments').fill('The summer of the red canoe')
  await expect(page.getByLabel('Key moments')).toHaveValue('The summer of the red canoe')
  await other.close()

  await openBuilder(page, '/order-builder?package=deluxe&occasion=memorial&genre=polka')
  await expect(page.getByRole('radio', { name: 'Memorial' })).toBeChecked()
  await press(page, '6 Review')
  for (const text of [
    'In memory of Mum',
    STORY,
    'Pop',
    '$129.00',
    'Unlimited revisions',
    'personal-use rights',
    'A parcel follows',
  ]) {
    await expect(page.locator('main form')).toContainText(text)
  }

  await press(page, 'Edit story')
  await page.getByRole('button', { name: 'They always said' }).click()
  await page.keyboard.type('swim first.')
  await press(page, 'Return to Review')
  await expect(page.getByText('They always said swim first.')).toBeVisible()

  await press(page, 'Start over')
  await press(page, 'Erase Draft')
  await expectStep(page, 'Occasion')
  expect(await page.evaluate(() => localStorage.getItem('pendingOrder'))).toBeNull()
})

test('an artist chosen on their page shows under any style, can be heard, and can be skipped', async ({
  page,
}) => {
  const { artists } = await must(visitor().get('/api/artist-choices'))
  const chosen = artists.find(({ genres, sample }: any) => sample && !genres.includes('reggae'))
  await openBuilder(page, `/create?occasion=wedding&genre=reggae&artist=${chosen.id}#artist`)
  await expect(page.getByRole('radio', { name: chosen.name })).toBeChecked()
  await page
    .getByRole('button', { name: /^Play / })
    .first()
    .click()
  await expect(page.getByRole('button', { name: /^Pause / })).toBeVisible()

  await page.getByRole('button', { name: /^Skip, and/ }).click()
  await expectStep(page, 'Story')
  await press(page, 'Back')
  await expect(page.getByRole('radio', { name: chosen.name })).not.toBeChecked()
})

test('a draft is never shown to another account on the same browser', async ({ page, logInAs }) => {
  const [first, second] = await Promise.all([newCustomer(), newCustomer()])
  await logInAs(first)
  await writeStory(page)
  await expect.poll(async () => (await first.get('/api/draft')).body.draft?.story).toBe(STORY)

  await logInAs(second)
  await openBuilder(page, '/create?occasion=birthday&genre=pop#story')
  await expect(page.getByLabel('Your story')).toHaveValue('')

  await logInAs(first)
  await openBuilder(page)
  await expect(page.getByLabel('Your story')).toHaveValue(STORY)
})

test('someone with only a keyboard gets from the first step to the login', async ({ page }) => {
  const keys = async (...names: string[]) => {
    for (const name of names) await page.keyboard.press(name)
  }
  const arriveAt = (heading: string) =>
    expect(page.getByRole('heading', { name: heading, level: 1 })).toBeFocused()
  async function tabTo(role: 'radio' | 'button' | 'checkbox', name: string | RegExp) {
    const target = page.getByRole(role, { name })
    for (let tabs = 0; tabs < 40; tabs++) {
      if (await target.evaluate((element) => element === document.activeElement)) return
      await keys('Tab')
    }
    throw new Error(`Tab never reached ${name}`)
  }

  await openBuilder(page)
  await tabTo('radio', 'Wedding')
  await keys('ArrowRight', 'Enter')
  await arriveAt('How should it sound?')
  await keys('Tab', 'Space', 'Enter')
  await arriveAt('Who should sing it?')
  await keys('Tab', 'Enter')
  await arriveAt('Tell us the story')
  await keys('Tab', 'M', 'o', 'Enter', 'H', 'i')
  await tabTo('button', 'Continue')
  await keys('Enter')
  await arriveAt('Choose your package')
  await tabTo('radio', /^Premium Song/)
  await keys('ArrowLeft', 'Tab', 'Space', 'Enter')
  await arriveAt('Review your order')
  await expect(page.locator('main form')).toContainText(
    /Birthday.*Pop.*For Mo.*Hi.*Basic Song.*Rush Delivery.*\$49\.99/,
  )
  await tabTo('button', 'Complete Order')
  await keys('Enter')
  await expect(page).toHaveURL(/\/auth/)
})

test('every step is accessible and fits a small phone, whatever the name', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 })
  await page.emulateMedia({ reducedMotion: 'reduce' })
  await reachReview(page, { recipientName: 'W'.repeat(100), story: 'كانت تحب البحر 🌊' })
  for (const step of ['Review', 'Package', 'Story', 'Artist', 'Style', 'Occasion']) {
    if (step !== 'Review') await press(page, 'Back')
    await expectStep(page, step)
    await expect(page.getByText('Loading artists...')).toHaveCount(0)
    expect(await violations(page), step).toEqual([])
    expect(await sidewaysScroll(page), step).toBe(0)
  }
})

test('a customer whose artist is unavailable is told before paying, and is matched instead', async ({
  page,
  logInAs,
}) => {
  const [away] = await sql('select artist_id from artist_workloads where not availability')
  const customer = await newCustomer()
  await logInAs(customer)
  await writeStory(page)
  await openBuilder(page, `/create?artist=${away.artist_id}#review`)
  await expect(page.getByText('cannot take a new song just now')).toBeVisible()
  await press(page, 'Complete Order')
  await expect(page.getByLabel('Card number')).toBeVisible()
  expect((await must(customer.get('/api/orders'))).docs).toMatchObject([
    { artist: null, story: STORY },
  ])
})

test('a browser that blocks storage is never led away from an unsaved story', async ({
  page,
  logInAs,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Blocked', 'SecurityError')
      },
    })
  })
  await reachReview(page)
  await press(page, 'Complete Order')
  await expect(page.getByRole('alert')).toContainText('do that in another tab')
  await logInAs(await newCustomer())
  await press(page, 'Complete Order')
  await expect(page.getByLabel('Card number')).toBeVisible()
})
