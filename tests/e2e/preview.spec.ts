import { expect, test } from '../support/browser.ts'
import { must } from '../support/client.ts'
import { unique } from '../support/content.ts'
import { admin, newCustomer } from '../support/people.ts'
import { enrolledStaff } from '../support/staff.ts'

test.use({ timezoneId: 'Europe/Berlin' })

test("an editor watches a page take shape at phone width, and schedules it in the shop's time", async ({
  page,
  logInAs,
  otherBrowser,
  afterwards,
}) => {
  // The CMS remembers an open preview, so this editor is the test's own.
  const [staff, owner] = [await enrolledStaff('editor'), await admin()]
  const draft = { title: unique('Our story'), _status: 'draft' }
  const { doc } = await must(staff.post('/api/pages?draft=true', draft))
  const settings = '/api/globals/shop-settings'
  const { timeZone } = await must(owner.get(settings))
  await must(owner.post(settings, { timeZone: 'America/Los_Angeles' }))
  const shown = page.frameLocator('#live-preview-iframe').frameLocator('iframe:not(.invisible)')

  afterwards(async () => {
    await owner.post(settings, { timeZone })
    await staff.delete(`/api/pages/${doc.id}`)
  })
  await test.step('the draft appears beside its form, in the real layout', async () => {
    await logInAs(staff)
    await page.goto(`/cms/collections/pages/${doc.id}`)
    await page.getByRole('button', { name: 'Live Preview' }).click()
    await expect(shown.getByRole('heading', { level: 1 })).toHaveText(doc.title)
    await expect(shown.getByRole('contentinfo')).toBeVisible()
  })

  await test.step('it follows what is typed, unsaved, and adds nothing to the history', async () => {
    const entries = await page.evaluate(() => history.length)
    await page.getByRole('button', { name: 'Responsive' }).click()
    await page.getByRole('button', { name: 'Phone' }).click()
    await page.locator('#field-title').fill('How we began')
    await expect(shown.getByRole('heading', { level: 1 })).toHaveText('How we began')
    await expect.poll(() => shown.locator('html').evaluate(() => innerWidth)).toBe(390)
    expect(await page.evaluate(() => history.length)).toBe(entries)
  })

  await test.step('a time turns Publish into Schedule, and is kept as it was typed', async () => {
    const when = page.getByRole('group', { name: 'Publish later', exact: true })
    await when.locator('[type=date]').fill('2099-02-14')
    await when.getByLabel('Time').fill('09:00')
    await expect(page.getByText('In Los Angeles time.').first()).toBeVisible()
    await page.getByRole('button', { name: 'Schedule', exact: true }).click()
    await expect(page.getByText('Draft saved successfully')).toBeVisible()
    await page.reload()
    await expect(when.getByLabel('Time')).toHaveValue('09:00')
    await expect(page.getByRole('button', { name: 'Scheduled' })).toBeDisabled()
    expect(await must(staff.get(`/api/pages/${doc.id}?draft=true`))).toMatchObject({
      title: 'How we began',
      publishAt: '2099-02-14T17:00:00.000Z',
      _status: 'draft',
    })
  })

  await test.step('a customer who is sent the address is told that it is for staff', async () => {
    const theirs = await otherBrowser(await newCustomer())
    await theirs.goto(`/preview/${doc.slug}`)
    await expect(theirs.getByRole('heading', { name: 'Access Denied' })).toBeVisible()
  })
})
