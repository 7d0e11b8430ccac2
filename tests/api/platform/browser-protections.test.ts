import { expect, test } from 'vitest'
import { must } from '../../support/client.ts'
import { admin, newCustomer, visitor } from '../../support/people.ts'
import { shop } from '../../support/shop.ts'

/** Only ever the value of a header. */
const FOREIGN = { origin: 'https://elsewhere.example' }

async function photoUrl() {
  return (await must(visitor().get('/api/photos?limit=1'))).docs[0].url
}

test('pages, the API, files, refusals and the CMS all come with the protective headers', async () => {
  const boss = await admin()
  for (const path of [
    '/',
    '/no-such-page',
    '/api/health',
    '/api/nothing',
    await photoUrl(),
    '/cms',
  ]) {
    expect(Object.fromEntries((await boss.get(path)).headers), path).toMatchObject({
      'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
      'referrer-policy': 'same-origin',
      'strict-transport-security': expect.stringContaining('max-age='),
      'x-content-type-options': 'nosniff',
    })
  }
})

test('only scripts that the shop names may run in a page or the CMS, and none in a file', async () => {
  const policyOf = async (path: string) =>
    (await (await admin()).get(path)).headers.get('content-security-policy')
  const page = await must(visitor().get('/create'))
  expect(page).toMatch(
    /http-equiv="content-security-policy" content="[^"]*script-src 'self'( 'sha\d+-[^']+')*[;"]/,
  )
  const [first, second] = [await policyOf('/cms'), await policyOf('/cms')]
  expect(first).toMatch(/script-src 'self' 'nonce-[^']+';/)
  expect(second).not.toBe(first)
  expect(await policyOf(await photoUrl())).toMatch(/^default-src 'none'(?!.*script-src)/)
})

test('the login cookie is hidden from scripts and other sites, and private responses are not cached', async () => {
  const { email, password } = await newCustomer()
  const { headers } = await visitor().post('/api/users/login', { email, password })
  expect(headers.getSetCookie().length).toBeGreaterThan(0)
  for (const cookie of headers.getSetCookie()) {
    expect(cookie).toMatch(/; HttpOnly/i)
    expect(cookie).toMatch(/; SameSite=(Lax|Strict)/i)
  }
  expect(headers.get('cache-control')).toBe('no-store')
})

test("another site's page can neither act nor read with an admin's cookie", async () => {
  const boss = await admin()
  for (const origin of [FOREIGN, { origin: 'null' }]) {
    const refused = { status: 403, error: `This shop takes requests only from ${shop().shopUrl}.` }
    expect(
      await boss.post('/api/security-monitor', { action: 'get_metrics' }, origin),
    ).toMatchObject(refused)
    expect(await boss.post('/cms', '[]', { ...origin, 'next-action': '0' })).toMatchObject(refused)
    const reading = await boss.get('/api/orders', origin)
    expect(reading.status).toBe(403)
    expect(reading.headers.has('access-control-allow-origin')).toBe(false)
  }
})

test('no address of the shop redirects to another site', async () => {
  const { shopUrl } = shop()
  const away = ['//elsewhere.example', 'https://elsewhere.example', '/\\elsewhere.example']
  const paths = away.flatMap((target) => [
    `/${target}/`,
    `/cms/${target}/`,
    `/_next/${target}/`,
    `/cms/login?redirect=${encodeURIComponent(target)}`,
    `/faq/?next=${encodeURIComponent(target)}`,
  ])
  for (const person of [visitor(), await admin()]) {
    for (const path of paths) {
      const location = (await person.get(shopUrl + path)).headers.get('location') ?? '/'
      expect(new URL(location, shopUrl).origin, path).toBe(shopUrl)
    }
  }
})
