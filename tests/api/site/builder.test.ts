import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { admin, visitor } from '../../support/people.ts'

const choices = async (query = '') =>
  (await must(visitor().get(`/api/artist-choices?${query}`))).artists

test('a visitor gets the packages, add-ons and terms that are on sale', async () => {
  const { packages, addOns, terms } = await must(visitor().get('/api/catalogue'))
  expect(packages).toContainEqual(
    expect.objectContaining({ key: 'premium', price: 4999, featured: true }),
  )
  expect(addOns).toContainEqual(expect.objectContaining({ key: 'rush', price: 2500 }))
  expect(terms.rights).toBe('personal')
})

test('an artist who becomes unavailable leaves the builder at once, unless already chosen', async () => {
  const [{ id }] = await choices()
  const staff = await admin()
  await must(staff.patch(`/api/artists/${id}`, { availability: false }))
  try {
    expect(await choices()).not.toContainEqual(expect.objectContaining({ id }))
    expect((await choices(`include=${id}`))[0]).toMatchObject({ id, availability: false })
  } finally {
    await must(staff.patch(`/api/artists/${id}`, { availability: true }))
  }
})

test('a genre that the shop does not know is refused by name', async () => {
  const { status, error } = await visitor().get('/api/artist-choices?genre=polka')
  expect([status, error]).toEqual([400, 'Please choose a genre'])
})
