import { randomInt } from 'node:crypto'
import { stringify } from 'qs-esm'
import { beforeAll, expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { sql } from '../../support/database.ts'
import { admin, visitor } from '../../support/people.ts'

const OVERRIDE = {
  'x-payload-http-method-override': 'GET',
  'content-type': 'application/x-www-form-urlencoded',
}

/** A query travels in the address, or in a form as the CMS sends it. */
const WAYS = {
  'in the address': (path: string, query: string) => visitor().get(`${path}?${query}`),
  'in a form': (path: string, query: string) => visitor().post(path, query, OVERRIDE),
}

const named = { name: { equals: 'x' } }
const nested = (levels: number): object => (levels ? { or: [nested(levels - 1)] } : named)
const many = (count: number) => ({ or: Array.from({ length: count }, () => named) })

beforeAll(async () => {
  await sql(
    `insert into reviews (customer_name, rating, comment, occasion, status, approved)
     select 'Page size', 5, 'One of many', 'other', 'approved', true from generate_series(1, 120)`,
  )
  return () => sql(`delete from reviews where customer_name = 'Page size'`)
})

for (const [way, ask] of Object.entries(WAYS)) {
  test.each(['limit=5000', 'limit=0', 'pagination=false', 'pagination=false&limit=101'])(
    `a visitor who asks for %s ${way} gets 100, and is told that there is more`,
    async (query) => {
      const page = await must(ask('/api/reviews', `${query}&depth=0`))
      expect(page).toMatchObject({ limit: 100, hasNextPage: true })
      expect(page.docs).toHaveLength(100)
    },
  )

  test(`a query at the limits is served ${way}`, async () => {
    for (const where of [nested(4), many(50)]) {
      expect(await must(ask('/api/artists', stringify({ where })))).toMatchObject({ totalDocs: 0 })
    }
  })

  test.each([
    ['nested 4 levels', { where: JSON.stringify(nested(5)) }, /at most 4 levels deep/],
    ['50 conditions', { where: many(51) }, /at most 50 conditions/],
    ["a join's 50 conditions", { joins: { any: { where: many(51) } } }, /at most 50 conditions/],
    ['a path of 4 parts', { where: { 'a.b.c.d.e': { equals: 1 } } }, /at most 4 parts/],
    ['5 sort fields', { sort: 'a,b,c,d,e,f' }, /at most 5 fields/],
    ['the last page', { page: '99999999999999999999' }, /from 1 to 1000000/],
    ['a positive limit', { limit: -1 }, /"limit" must be a whole number/],
    ['a numeric depth', { depth: 'all' }, /"depth" must be a whole number/],
    ['a condition with an operator', { where: { name: 'x' } }, /needs an operator/],
    ['valid JSON', { where: '{"name":' }, /not valid JSON/],
    ['printable text', { where: { name: { equals: '\0' } } }, /not valid/],
    ['stored documents', { data: '{}' }, /"data" cannot be given/],
  ])(`a query that goes beyond %s ${way} is refused with the reason`, async (_, query, reason) => {
    const response = await ask('/api/artists', stringify(query))
    expect(response).toMatchObject({ status: 400, error: expect.stringMatching(reason) })
  })
}

test('staff get pages of up to 1,000', async () => {
  const page = await must((await admin()).get('/api/reviews?limit=0&depth=0'))
  expect(page.limit).toBe(1000)
  expect(page.docs.length).toBeGreaterThan(100)
})

test('a method override stands for GET and takes a form, or is refused', async () => {
  for (const headers of [
    { 'x-http-method-override': 'GET' },
    { ...OVERRIDE, 'x-payload-http-method-override': 'DELETE' },
  ]) {
    const response = await visitor().post('/api/artists', '{}', headers)
    expect(response).toMatchObject({ status: 400, error: expect.stringMatching(/method override/) })
  }
})

test('a body of over 1 MB is refused with the limit', async () => {
  const response = await visitor().post('/api/send-contact-email', {
    message: 'a'.repeat(1_048_576),
  })
  expect(response).toMatchObject({ status: 413, error: 'The request must be smaller than 1MB.' })
})

test('of many requests at once only the allowed number get through, from a whole IPv6 network', async () => {
  const network = `2001:db8:${randomInt(9999)}:${randomInt(9999)}`
  const responses = await Promise.all(
    Array.from({ length: 25 }, (_, host) =>
      visitor().post('/api/send-contact-email', {}, { 'x-forwarded-for': `${network}::${host}` }),
    ),
  )
  const limited = responses.filter(({ status }) => status === 429)
  expect(limited).toHaveLength(5)
  expect(Number(limited[0]?.headers.get('retry-after'))).toBeGreaterThan(0)
})
