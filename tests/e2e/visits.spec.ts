import { expect, test } from '../support/browser.ts'
import { expectStep, openBuilder, press, reachReview } from '../support/builder.ts'
import { admin, newCustomer } from '../support/people.ts'
import { funnelOf, newCampaign, visitsReport } from '../support/visits.ts'

test('a visit counts each step once, and its order keeps the campaign in another browser', async ({
  page,
  logInAs,
  otherBrowser,
}) => {
  const { campaign, link } = newCampaign()
  await page.goto(link)
  await page.reload()
  await page.goto('/faq')
  await page.goBack()
  await reachReview(page)
  await page.goBack()
  await expectStep(page, 'Package')
  await page.reload()
  await press(page, 'Continue')
  await expectStep(page, 'Review')
  await expect.poll(() => funnelOf({ campaign })).toEqual([1, 1, 1, 1, 1, 1, 1, 0, 0])
  expect(await page.context().cookies()).toEqual([])

  const customer = await newCustomer()
  await logInAs(customer)
  await page.evaluate(() => localStorage.setItem('signedIn', 'yes'))
  const saved = page.waitForResponse((response) => response.request().postData()?.includes('swim'))
  await page.reload()
  await saved

  const elsewhere = await otherBrowser(customer)
  await elsewhere.goto('/create')
  await expectStep(elsewhere, 'Review')
  await elsewhere.getByRole('button', { name: /^Complete Order/ }).click()
  await expect(elsewhere.getByLabel('Card number')).toBeVisible()
  expect(await funnelOf({ campaign })).toEqual([1, 1, 1, 1, 1, 1, 1, 1, 0])
})

test('a referrer gives only its host, and Global Privacy Control leaves no trace', async ({
  page,
  otherBrowser,
}) => {
  const source = `${newCampaign().campaign}.example`
  const sent = page.waitForRequest('**/api/count')
  await page.goto('/faq?order=1', { referer: `http://www.${source}/thread/7?user=jo` })
  expect((await sent).postDataJSON()).toEqual({
    source: { name: `www.${source}`, campaign: '', landing: '/faq' },
  })
  await expect.poll(async () => (await funnelOf({ source }))[0]).toBe(1)

  const objector = await otherBrowser()
  await objector.addInitScript(() => Object.assign(navigator, { globalPrivacyControl: true }))
  const requests: string[] = []
  objector.on('request', (request) => requests.push(request.url()))
  await openBuilder(objector, `${newCampaign('/create').link}&occasion=birthday#style`)
  await expectStep(objector, 'Style')
  expect(requests.filter((url) => url.endsWith('/api/count'))).toEqual([])
  expect(await objector.evaluate(() => JSON.stringify(localStorage))).not.toContain('instagram')
})

test('an owner makes a campaign link, tries it, and narrows the funnel to it', async ({
  page,
  logInAs,
  otherBrowser,
}) => {
  const { campaign } = newCampaign()
  await logInAs(await admin())
  await page.goto(`/cms/visits?campaign=${campaign}`)
  await expect(page.getByRole('heading', { name: 'No visits or orders' })).toBeVisible()
  await page.getByLabel('Page that it opens').selectOption({ label: 'Wedding songs' })
  await page.getByLabel('Where you will share it').fill('Parish Letter')
  await page.getByLabel('Name of the campaign').fill(campaign.replace('-', ' '))
  const link = page.getByLabel('Your link')
  await expect(link).toContainText(
    `/wedding-songs?utm_source=parish-letter&utm_campaign=${campaign}`,
  )
  await (await otherBrowser()).goto(await link.innerText())
  await expect.poll(async () => (await visitsReport({ campaign })).totals.visits).toBe(1)

  await press(page, '7 days')
  await expect(page.getByRole('listitem').filter({ hasText: 'Visited the site' })).toContainText(
    '1 left here (100%)',
  )
  await press(page, 'parish-letter')
  await press(page, `Campaign: ${campaign}`)
  await expect(page).toHaveURL('/cms/visits?days=7&source=parish-letter')
  await page.goBack()
  await expect(page.getByRole('button', { name: `Campaign: ${campaign}` })).toBeVisible()
})
