import { expect, onTestFinished, test, vi } from 'vitest'
import { catalogue, keysOf } from '../../support/catalogue.ts'
import { must } from '../../support/client.ts'
import { pageAt, published } from '../../support/content.ts'
import { editor, visitor } from '../../support/people.ts'
import { startShop } from '../../support/start-shop.ts'

const DRAFTS = ['valentines-day', 'mothers-day', 'fathers-day', 'proposal']

test('four occasions wait as drafts, and one press puts each on sale with its written page', async () => {
  // A draft is published for the first time only once, so this shop is the test's own.
  const { dataDir, stop } = await startShop()
  onTestFinished(stop)
  vi.stubEnv('TEST_SHOP_DIR', dataDir)
  onTestFinished(() => void vi.unstubAllEnvs())
  const staff = await editor()
  const drafts = async (slug: string, sort: string) =>
    (await must(staff.get(`/api/${slug}?draft=true&where[_status][equals]=draft&sort=${sort}`)))
      .docs
  const occasions = await drafts('occasions', '_order')
  const pages = await drafts('occasion-pages', 'createdAt')
  const pageOf = (key: string) => pages.find(({ occasion }) => occasion === key)

  expect(keysOf(occasions)).toEqual(DRAFTS)
  for (const key of DRAFTS) {
    expect((await visitor().get(`/${key}-songs`)).status).toBe(404)
    expect(await must(staff.get(`/preview/${key}-songs`))).toContain(pageOf(key).ideas[0].title)
  }

  const live = { _status: 'published' }
  await must(staff.patch(`/api/occasions/${occasions[0].id}`, live))
  await must(staff.patch(`/api/occasion-pages/${pageOf('mothers-day').id}`, live))
  const { doc } = await must(staff.post('/api/occasions', { name: 'Proposal' }))
  expect(doc).toMatchObject({ key: 'proposal', hint: 'For the big question' })

  await published()
  const onSale = keysOf((await catalogue()).occasions)
  expect(DRAFTS.filter((key) => !onSale.includes(key))).toEqual(['fathers-day'])
  for (const key of ['valentines-day', 'mothers-day', 'proposal'])
    expect(await pageAt(`/${key}-songs`)).toContain(pageOf(key).ideas[0].title)

  const { docs } = await must(visitor().get('/api/occasions?where[active][equals]=true'))
  const [last, ...others] = docs.map(({ id }) => `/api/occasions/${id}`)
  for (const path of others) await must(staff.patch(path, { active: false }))
  const refused = await staff.patch(last, { active: false })
  expect(refused.error).toBe('At least one occasion must stay on sale.')
})
