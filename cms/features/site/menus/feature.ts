import type { PayloadRequest } from 'payload'
import type { MenuLink, Snapshot } from '../../../domain/site/snapshot.ts'
import type { Feature } from '../../../http/feature.ts'
import { previewOf } from '../../platform/publishing/preview.ts'
import { findGlobalForSite } from '../../platform/publishing/site-reads.ts'
import { referenceFiller } from '../copy/read-references.ts'
import { Banner, isRunning } from './banner.ts'
import { Menus } from './menus.ts'
import { linkResolver, type StoredLink } from './resolve-links.ts'

async function snapshot(req: PayloadRequest): Promise<Pick<Snapshot, 'menus' | 'banner'>> {
  const menus = await findGlobalForSite(req, 'menus')
  const banner = await findGlobalForSite(req, 'banner')
  const [header, footer] = [menus.header ?? [], menus.footer ?? []]
  const inFooter = footer.flatMap(({ links }) => links ?? [])
  const hrefOf = await linkResolver(req, [...header, ...inFooter, banner])
  const shown = (links: (StoredLink & { label: string })[]): MenuLink[] =>
    links.flatMap((link) => {
      const href = hrefOf(link)
      return href && link.label ? { label: link.label, href } : []
    })

  const isShown = isRunning(banner) || previewOf(req)?.edited?.slug === 'banner'
  const fill = await referenceFiller(req)
  const text = isShown && banner.text && !fill.isOutdated(banner.text) && fill(banner.text)
  return {
    menus: {
      header: shown(header),
      footer: footer.map(({ heading, listsOccasions, links }) => ({
        heading,
        listsOccasions: Boolean(listsOccasions),
        links: shown(links ?? []),
      })),
    },
    banner: text ? { text, href: hrefOf(banner), label: banner.label || null } : null,
  }
}

export const menusFeature: Feature = { globals: [Menus, Banner], snapshot }
