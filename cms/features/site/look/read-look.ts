import { hash } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { isCompact } from '../../../domain/site/logo.ts'
import type { Palette } from '../../../domain/site/palette.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Brand } from '../../../payload-types.ts'
import { makePalette } from '../../platform/brand/make-palette.ts'
import { showLogo, type StoredLogo } from '../../platform/brand/show-logo.ts'
import { findForSite, findGlobalForSite } from '../../platform/publishing/site-reads.ts'

/** What the icons and the picture for shared links are drawn from. */
export interface LookSources {
  palette: Palette
  logo: StoredLogo | null
  icon: StoredLogo | null
  socialFile: string | null
  /** Changes whenever one of the others does. */
  version: string
}

const brief = (logo: StoredLogo | undefined): StoredLogo | null =>
  logo ? { filename: logo.filename, width: logo.width, height: logo.height, tone: logo.tone } : null

const withId = (id: string): { where: { id: { equals: string } } } => ({
  where: { id: { equals: id } },
})

export async function readLook(req: PayloadRequest): Promise<LookSources & { brand: Brand }> {
  const brand = await findGlobalForSite(req, 'brand')
  const findLogo = async (id: string | null): Promise<StoredLogo | null> =>
    id ? brief((await findForSite(req, 'logos', withId(id)))[0]) : null
  const logo = await findLogo(idOf(brand.logo))
  const shown = showLogo(logo)
  const icon = (await findLogo(idOf(brand.favicon))) ?? (shown && isCompact(shown) ? logo : null)
  const socialId = idOf(brand.socialImage)
  const [social] = socialId ? await findForSite(req, 'photos', withId(socialId)) : []

  const palette = makePalette(brand.colour)
  const sources = { palette, logo, icon, socialFile: social?.filename ?? null }
  return { brand, ...sources, version: hash('sha256', JSON.stringify(sources)).slice(0, 12) }
}
