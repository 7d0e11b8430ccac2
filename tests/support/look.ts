import sharp from 'sharp'
import { must, type TestFile } from './client.ts'
import { published } from './content.ts'
import { sql } from './database.ts'
import { editor } from './people.ts'

const svg = (width: number, inside: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${width} 100">${inside}</svg>`

const bell = (colour: string) =>
  `<g fill="${colour}"><path d="M50 10c-18 0-26 14-26 32 0 16-6 24-12 30h76c-6-6-12-14-12-30 0-18-8-32-26-32z"/><circle cx="50" cy="83" r="8"/></g>`

export function svgLogo({ colour = '#123c3e', wide = false } = {}): TestFile {
  const bar = wide ? `<rect x="110" y="35" width="280" height="30" fill="${colour}"/>` : ''
  const buffer = Buffer.from(svg(wide ? 400 : 100, bell(colour) + bar))
  return { name: 'Bell 鈴.svg', mimeType: 'image/svg+xml', buffer }
}

export async function logoOnWhite(): Promise<TestFile> {
  const margin = { top: 200, bottom: 200, left: 400, right: 400, background: '#fff' }
  const drawn = sharp(svgLogo().buffer).resize(300).flatten({ background: '#fff' })
  return {
    name: 'scan.jpg',
    mimeType: 'image/jpeg',
    buffer: await drawn.extend(margin).jpeg().toBuffer(),
  }
}

export async function saveGlobal(slug: string, changes: object) {
  await must((await editor()).post(`/api/globals/${slug}`, changes))
  await published()
}

/** Gives the function that puts the brand, menus, banner and mail wording back as they are now. */
export async function rememberLook() {
  const staff = await editor()
  const slugs = ['brand', 'menus', 'banner']
  const saved = await Promise.all(
    slugs.map((slug) => must(staff.get(`/api/globals/${slug}?depth=0`))),
  )
  const unset = { text: null, label: null, to: null, startsAt: null, endsAt: null }
  return async () => {
    for (const [at, slug] of slugs.entries())
      await must(staff.post(`/api/globals/${slug}`, { ...unset, ...saved[at] }))
    await sql('update mail_wordings set subject = null, opening = null')
    await published()
  }
}
