import type { PayloadRequest } from 'payload'
import { landingPath } from '../../../domain/catalogue/occasions.ts'
import { asOfToday } from '../../../domain/catalogue/seasons.ts'
import type { OccasionPage } from '../../../payload-types.ts'
import { previewOf } from '../../platform/publishing/preview.ts'
import { findForSite } from '../../platform/publishing/site-reads.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { readOptions } from '../song-options/read-options.ts'
import { standardLandingPage } from './standard-landing-page.ts'

const NO_ROW = '00000000-0000-4000-8000-000000000000'

/** A page for each occasion on sale that has one, in the order of the occasions. */
export async function landingPages(req: PayloadRequest): Promise<OccasionPage[]> {
  const { occasions } = asOfToday(await readOptions(req), await shopTimeZone(req))
  const written = await findForSite(req, 'occasion-pages')
  // Staff can look at a page before the occasion offers it.
  const shown = occasions.filter(
    ({ key, onSale, landingPage }) =>
      (onSale && landingPage) || previewOf(req)?.path === landingPath(key),
  )
  const pages: OccasionPage[] = []
  for (const occasion of shown) {
    const own = written.find((page) => page.occasion === occasion.key)
    // Payload's reading gives the standard words every other field's default.
    const standard = { collection: 'occasion-pages', id: NO_ROW, depth: 0, req } as const
    pages.push(
      own ??
        (await req.payload.findByID({ ...standard, data: { ...standardLandingPage(occasion) } })),
    )
  }
  return pages
}
