import { beforeAll, expect, onTestFinished, test } from 'vitest'
import { must } from '../../support/client.ts'
import { pageAt, published, unique } from '../../support/content.ts'
import { startCheckout } from '../../support/orders.ts'
import { admin, editor, newCustomer, visitor } from '../../support/people.ts'

let owner, staff, packages
beforeAll(async () => {
  owner = await admin()
  staff = await editor()
  const { docs } = await must(visitor().get('/api/packages'))
  packages = Object.fromEntries(docs.map(({ key, id }) => [key, `/api/packages/${id}`]))
})

async function newAddOn() {
  const fields = { name: unique('Café Card'), description: 'Handwritten.', price: 500 }
  const { doc } = await must(owner.post('/api/add-ons', fields))
  return { key: doc.key, path: `/api/add-ons/${doc.id}` }
}

test('an editor changes neither prices nor the terms of sale', async () => {
  expect((await staff.patch(packages.basic, { price: 100 })).status).toBe(403)
  expect(
    (await staff.post('/api/add-ons', { name: 'X', description: 'X', price: 100 })).status,
  ).toBe(403)
  expect((await staff.post('/api/globals/terms-of-sale', { rights: 'commercial' })).status).toBe(
    403,
  )
})

test.each([
  [{ price: 24.99 }, 'Price must be an amount'],
  [{ price: -100 }, 'Price must be an amount'],
  [{ deliveryDays: { min: 9, max: 2 } }, 'From must not be more than To'],
  [{ revisions: 1.5 }, 'Revisions must be a whole number'],
])('an admin who sends %j is told what is wrong', async (change, message) => {
  const response = await owner.patch(packages.basic, change)
  expect(response.status).toBe(400)
  expect(String(response.bytes)).toContain(message)
})

test('one package is Most Popular, one always stays on sale, and one that was ordered is not deleted', async () => {
  await startCheckout(await newCustomer(), { package: 'deluxe' })
  onTestFinished(async () => {
    await must(owner.patch(packages.premium, { active: true, featured: true }))
    await must(owner.patch(packages.deluxe, { active: true }))
  })
  await must(owner.patch(packages.basic, { featured: true }))
  expect((await must(visitor().get(packages.premium))).featured).toBe(false)

  await must(owner.patch(packages.premium, { active: false }))
  await must(owner.patch(packages.deluxe, { active: false }))
  expect((await owner.patch(packages.basic, { active: false })).status).toBe(409)
  expect((await owner.delete(packages.deluxe)).error).toContain('unavailable')

  await published()
  for (const path of ['/faq', '/how-it-works', '/terms']) {
    expect(await pageAt(path)).toContain('Basic Song takes 5-7 days')
    expect(await pageAt(path)).not.toMatch(/Premium Song|Deluxe Package/)
  }
})

test('an add-on that was ordered can be taken off sale but not deleted', async () => {
  const { key, path } = await newAddOn()
  expect(key).toMatch(/^cafe-card-/)
  onTestFinished(() => must(owner.patch(path, { active: false })))
  await startCheckout(await newCustomer(), { addOns: [key] })
  expect(await owner.delete(path)).toMatchObject({
    status: 409,
    error: expect.stringContaining('On sale'),
  })
})

test('a new add-on can be quoted in an FAQ, and then stays until the FAQ lets go of it', async () => {
  const { key, path } = await newAddOn()
  const faq = { question: 'And a card?', answer: `It is {{${key} price}}.` }
  const { doc } = await must(staff.post('/api/faqs?draft=true', faq))
  expect((await visitor().get(`/api/faqs/${doc.id}`)).status).toBe(404)
  expect((await owner.delete(path)).error).toContain('A page or FAQ refers to')
  await must(staff.delete(`/api/faqs/${doc.id}`))
  await must(owner.delete(path))
})

test('an unknown reference is refused wherever it is typed, in a draft too', async () => {
  for (const [path, body] of [
    ['/api/faqs', { question: 'Is it {{gold price}}?', answer: 'Yes.' }],
    ['/api/faqs?draft=true', { question: 'How much?', answer: 'It is {{gold price}}.' }],
    ['/api/globals/home-page', { closing: { title: 'From {{gold price}}', text: 'Now.' } }],
  ]) {
    const response = await staff.post(path, body)
    expect(response.status).toBe(400)
    expect(String(response.bytes)).toContain('{{gold price}} is not a reference')
  }
})

test('a page that other pages link to cannot be unpublished or deleted', async () => {
  const [page] = (await must(staff.get('/api/legal-pages'))).docs
  expect((await staff.patch(`/api/legal-pages/${page.id}`, { _status: 'draft' })).status).toBe(400)
  expect((await staff.post('/api/globals/home-page', { _status: 'draft' })).status).toBe(400)
  expect((await owner.delete(`/api/legal-pages/${page.id}`)).status).toBe(403)
})
