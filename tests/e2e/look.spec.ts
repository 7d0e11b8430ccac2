import type { Page } from 'playwright/test'
import { expectUsable } from '../support/accessibility.ts'
import { expect, test } from '../support/browser.ts'
import { must } from '../support/client.ts'
import { published, unique } from '../support/content.ts'
import { waitForMail } from '../support/inbox.ts'
import { rememberLook, saveGlobal, svgLogo } from '../support/look.ts'
import { admin, editor } from '../support/people.ts'
import { enrolledStaff } from '../support/staff.ts'

const LONG_NAME = 'Bellweather & Lark’s Songhouse'

let putBack: () => Promise<void>
test.beforeAll(async () => void (putBack = await rememberLook()))
test.afterEach(() => putBack())

async function openWithPreview(page: Page, slug: string) {
  await page.goto(`/cms/globals/${slug}`)
  await page.getByRole('button', { name: 'Live Preview' }).click()
  return page.frameLocator('#live-preview-iframe').frameLocator('iframe:not(.invisible)')
}

async function save(page: Page) {
  await page.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(page.getByText('Updated successfully')).toBeVisible()
  await published()
}

async function choose(page: Page, field: string, option: string) {
  await page.locator(`#field-${field} .rs__control`).click()
  await page.getByRole('option', { name: option }).click()
}

test('an editor gives the shop a name, a colour and a logo, and watches them arrive', async ({
  page,
  logInAs,
  otherBrowser,
}) => {
  // The CMS remembers an open preview, so this editor is the test's own.
  await logInAs(await enrolledStaff('editor'))
  const shown = await openWithPreview(page, 'brand')
  await page.getByLabel('Shop name').fill(LONG_NAME)
  await page.getByRole('button', { name: 'Midnight' }).click()
  await expect(shown.getByRole('banner').getByText(LONG_NAME)).toBeVisible()
  await expect(shown.getByRole('link', { name: 'Get Started', exact: true })).toHaveCSS(
    'background-color',
    'rgb(39, 66, 122)',
  )

  await page.locator('#field-logo').getByRole('button', { name: 'Create New' }).click()
  const drawer = page.locator('.doc-drawer')
  await drawer.locator('input[type=file]').setInputFiles(svgLogo())
  await drawer.getByRole('button', { name: 'Save', exact: true }).click()
  await expect(shown.getByRole('banner').locator('img')).toBeVisible()
  await save(page)

  // An admin's header has the most in it.
  const owner = await otherBrowser(await admin())
  await owner.goto('/dashboard')
  await expect(owner.getByRole('banner').getByText('Admin Panel').first()).toBeVisible()
  for (const width of [320, 390, 1024, 1280]) {
    await owner.setViewportSize({ width, height: 800 })
    await owner.goto('/')
    const header = owner.getByRole('banner')
    await expect(header.getByText(LONG_NAME)).toBeInViewport({ ratio: 1 })
    expect((await header.boundingBox())!.height, `at ${width} px`).toBeLessThan(75)
  }
})

test('even a pale yellow leaves the pages legible', async ({ page }) => {
  await saveGlobal('banner', { text: 'Order by Friday', label: 'Begin', to: 'create' })
  await saveGlobal('brand', { colour: '#ffe95c' })
  await page.setViewportSize({ width: 390, height: 800 })
  for (const path of ['/', '/birthday-songs', '/create']) {
    await page.goto(path)
    await expectUsable(page)
  }
})

test('an editor puts a page in the header and schedules a banner, seeing each first', async ({
  page,
  logInAs,
  afterwards,
}) => {
  const staff = await editor()
  const { doc } = await must(staff.post('/api/pages', { title: unique('About') }))
  await logInAs(await enrolledStaff('editor'))
  afterwards(() => staff.delete(`/api/pages/${doc.id}`))
  let shown = await openWithPreview(page, 'menus')
  await page.locator('#field-header').getByRole('button', { name: 'Add Link' }).click()
  await choose(page, 'header__6__to', 'One of your pages')
  await choose(page, 'header__6__page', doc.title)
  await page.locator('#field-header__6__label').fill('About')
  await expect(shown.getByRole('link', { name: 'About', exact: true })).toHaveAttribute(
    'href',
    new RegExp(`/${doc.slug}$`),
  )
  await save(page)

  shown = await openWithPreview(page, 'banner')
  await page.locator('#field-text').fill('Order by February 7 for Valentine’s Day')
  await choose(page, 'to', 'Create Your Song')
  const starts = page.getByRole('group', { name: 'Starts', exact: true })
  await starts.locator('[type=date]').fill('2099-02-01')
  await starts.getByLabel('Time').fill('09:00')
  await expect(shown.getByRole('complementary', { name: 'Announcement' })).toContainText(
    'February 7',
  )
  await save(page)

  await page.goto('/')
  await expect(page.getByRole('complementary', { name: 'Announcement' })).toHaveCount(0)
  await page.getByRole('banner').getByRole('link', { name: 'About' }).click()
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(doc.title)
})

test('an editor rewords a mail beside its preview, and gets a test of it', async ({
  page,
  logInAs,
  allow,
}) => {
  allow(400)
  const staff = await enrolledStaff('editor')
  await logInAs(staff)
  await page.goto('/cms/collections/mail-wordings')
  // A list writes its settings into the address as it starts, which would call off the click.
  await page.waitForURL(/limit=/)
  await page.getByRole('link', { name: 'Your song is ready', exact: true }).click()
  const preview = page.getByRole('region', { name: 'Preview' })

  await page.getByRole('textbox', { name: 'Your subject' }).fill('{{tittle}} is here')
  await expect(preview.getByRole('alert')).toContainText('{{tittle}} is not a reference')
  await page.getByRole('textbox', { name: 'Your subject' }).fill('{{song title}} is here')
  await page.getByLabel('Your opening').fill('We loved making this for {{recipient}}.')
  await expect(preview).toContainText('The Long Way Home is here')
  await expect(
    preview.frameLocator('iframe').getByText('We loved making this for Robin.'),
  ).toBeVisible()

  await page.getByRole('button', { name: 'Send me a test' }).click()
  await waitForMail(staff.email, '[Test] The Long Way Home is here')
  await save(page)
})
