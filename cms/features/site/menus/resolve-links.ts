import type { PayloadRequest } from 'payload'
import { linkTarget } from '../../../domain/site/link-target.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Banner } from '../../../payload-types.ts'
import { addressOnSite } from '../../platform/publishing/preview.ts'
import { findForSite } from '../../platform/publishing/site-reads.ts'
import { FIXED_LINKS } from './link-fields.ts'

export type StoredLink = Pick<Banner, 'to' | 'page' | 'address'>

/** Gives the function that says where one of these links leads today, or null while that is nowhere. */
export async function linkResolver(
  req: PayloadRequest,
  links: StoredLink[],
): Promise<(link: StoredLink) => string | null> {
  const chosen = links.flatMap(({ to, page }) => (to === 'page' && page ? page : []))
  const addresses = new Map<string, string | null>()
  for (const [collection, pages] of Map.groupBy(chosen, ({ relationTo }) => relationTo)) {
    const where = { id: { in: pages.map(({ value }) => idOf(value)) } }
    for (const doc of await findForSite(req, collection, { where }))
      addresses.set(doc.id, await addressOnSite(req, collection, doc))
  }
  return ({ to, page, address }) => {
    if (to === 'page') return (page && addresses.get(idOf(page.value))) ?? null
    if (to === 'address') return linkTarget(address ?? '')
    return to ? FIXED_LINKS[to].href : null
  }
}
