import sharp from 'sharp'
import { afterEach, beforeAll, expect, test } from 'vitest'
import { must, type TestFile } from '../../support/client.ts'
import { pageAt, photoFile, published } from '../../support/content.ts'
import { share } from '../../support/gifts.ts'
import { waitForMail } from '../../support/inbox.ts'
import { logoOnWhite, rememberLook, saveGlobal, svgLogo } from '../../support/look.ts'
import { aDeliveredOrder } from '../../support/order-states.ts'
import { editor, visitor } from '../../support/people.ts'

const NAVY = '#27427a'
let putBack: () => Promise<void>
beforeAll(async () => void (putBack = await rememberLook()))
afterEach(() => putBack())

const upload = async (file: TestFile) => (await editor()).upload('/api/logos', file)
const addLogo = async (file = svgLogo()) => (await must(upload(file))).doc
const bytesAt = async (address: string) => (await visitor().get(address)).bytes
const addressAfter = (page: string, before: string) =>
  new RegExp(`${before} (?:href|content)="([^"]+)"`).exec(page)![1]

test('a name, logo and colour reach the pages, the CMS, mail, gifts and printouts', async () => {
  const { id, filename } = await addLogo()
  const name = 'Bell & Lark’s "Songs" <3'
  await saveGlobal('brand', { name, logo: id, colour: ' 27427A ' })

  for (const path of ['/', '/song', '/receipt', '/certificate', '/gift-card', '/lyric-sheet']) {
    const page = await pageAt(path)
    expect(page, path).toContain(`--color-accent:${NAVY}`)
    expect(page, path).toContain(filename)
  }
  const cms = await must((await editor()).get('/cms'))
  expect(cms).toContain(`--shop-accent:${NAVY}`)
  expect(cms).toContain(filename)

  const order = await aDeliveredOrder()
  const mail = await waitForMail(order.customer.email, 'Your receipt')
  expect(mail.from[0].name).toBe(name)
  expect(mail.html).toContain(`background:${NAVY}`)
  const logoAddress = /<img src="([^"]+)"/.exec(mail.html)![1].replace('&amp;', '&')
  const logo = await visitor().get(logoAddress)
  expect(logo.headers.get('content-type')).toBe('image/png')
  // Otherwise a mail program that is a browser would refuse to show it.
  expect(logo.headers.get('cross-origin-resource-policy') ?? '').not.toMatch(/^same/)

  const plainGift = await pageAt(`${(await share(order)).replace('/song/', '/api/gifts/')}/plain`)
  expect(plainGift).toContain(filename)
  expect(plainGift).toContain(NAVY)

  // The mail still has a picture of the same shape once its logo has given way to a wide one.
  await saveGlobal('brand', { logo: (await addLogo(svgLogo({ wide: true }))).id })
  expect(await bytesAt(logoAddress)).toEqual(logo.bytes)
  await must((await editor()).delete(`/api/logos/${id}`))
  const { width, height } = await sharp(await bytesAt(logoAddress)).metadata()
  expect(mail.html).toContain(`width="${width / 2}" height="${height / 2}"`)
  expect((await visitor().get(`${logoAddress}000`)).status).toBe(400)
})

test('the icon and the picture for shared links follow the logo, until staff give their own', async () => {
  const shown = async () => {
    const page = await pageAt('/')
    const [icon, touch, social] = [
      'rel="icon"',
      'rel="apple-touch-icon"',
      'property="og:image"',
    ].map((tag) => addressAfter(page, tag))
    return { page, icon, touch, social }
  }
  expect(await shown()).toMatchObject({ icon: '/favicon.svg', touch: '/apple-touch-icon.png' })

  await saveGlobal('brand', { logo: (await addLogo()).id })
  const drawn = await shown()
  expect(await sharp(await bytesAt(drawn.icon)).metadata()).toMatchObject({ width: 96, height: 96 })
  expect((await sharp(await bytesAt(drawn.touch)).stats()).isOpaque).toBe(true)

  const { doc: photo } = await must(
    (await editor()).upload('/api/photos', await photoFile(), { alt: 'Our studio' }),
  )
  const favicon = (await addLogo(svgLogo({ colour: '#d00' }))).id
  await saveGlobal('brand', { favicon, socialImage: photo.id, heroPicture: photo.id })
  const own = await shown()
  expect(own.page).toContain('alt="Our studio"')
  expect(own.icon).not.toBe(drawn.icon)
  expect(own.social).not.toBe(drawn.social)
  const social = sharp(await bytesAt(own.social))
  expect(await social.metadata()).toMatchObject({ format: 'jpeg', width: 1200, height: 630 })
  expect((await social.stats()).dominant).toEqual({ r: 120, g: 24, b: 40 })
  expect((await visitor().get('/api/brand-pictures/constructor')).status).toBe(404)
})

test('a logo loses its margins and white ground, and is judged for the grounds that it needs', async () => {
  const scanned = await addLogo(await logoOnWhite())
  expect(scanned).toMatchObject({ name: 'scan', mimeType: 'image/png', tone: 'dark' })
  expect(scanned.width).toBeLessThan(scanned.height)
  expect((await sharp(await bytesAt(scanned.url)).stats()).isOpaque).toBe(false)
  expect((await addLogo(svgLogo({ colour: '#fff' }))).tone).toBe('light')
})

test('a logo in use can be given another file, and cannot be deleted', async () => {
  const staff = await editor()
  const { id } = await addLogo()
  await saveGlobal('brand', { logo: id })
  const { doc } = await must(
    staff.upload(`/api/logos/${id}`, svgLogo({ colour: '#fff' }), {}, 'PATCH'),
  )
  await published()

  expect(doc.tone).toBe('light')
  expect(await pageAt('/')).toContain(doc.filename)
  expect((await staff.delete(`/api/logos/${id}`)).error).toContain('used by Brand')
})

test('a wide logo stands for the name, and is not squeezed into the icon', async () => {
  await saveGlobal('brand', { logo: (await addLogo(svgLogo({ wide: true }))).id })
  const page = await pageAt('/')
  expect(page).toContain('alt="Serenade"')
  expect(addressAfter(page, 'rel="icon"')).toBe('/favicon.svg')
})

test('what is no logo or no colour is refused in plain words', async () => {
  const asSvg = (text: string) => ({ ...svgLogo(), buffer: Buffer.from(text) })
  const blank = '<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90"/>'
  expect((await upload(asSvg('A letter'))).error).toContain('PNG, SVG, JPEG or WebP')
  expect((await upload(asSvg(blank))).error).toContain('shows nothing')
  expect((await upload(asSvg(' '.repeat(11 * 2 ** 20)))).error).toContain('less than 10MB')

  const refused = await (await editor()).post('/api/globals/brand', { colour: 'tealish' })
  expect(refused.status).toBe(400)
  expect(JSON.stringify(refused.body)).toContain('Please choose a colour')
})

test('a preview shows an unsaved name, logo and colour, and nobody else sees them', async () => {
  const staff = await editor()
  const { id, filename } = await addLogo()
  const previewOf = (data: object) =>
    must(
      staff.post(
        '/preview',
        new URLSearchParams({ form: JSON.stringify({ slug: 'brand', data }) }),
      ),
    )
  const icon = await bytesAt('/api/brand-pictures/icon.png')

  const preview = await previewOf({ name: 'Only typed', logo: id, colour: NAVY })
  for (const part of ['Only typed', filename, `--color-accent:${NAVY}`])
    expect(preview).toContain(part)
  expect(await previewOf({ colour: '#27' })).toContain('--color-accent:#7c1d27')

  const asked = await visitor().get(addressAfter(preview, 'rel="icon"'))
  expect(asked.bytes.equals(icon)).toBe(true)
  expect(asked.headers.get('cache-control')).not.toContain('immutable')
})
