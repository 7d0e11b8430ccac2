import { createLocalReq, type Payload } from 'payload'
import { settings } from '../../../adapters/settings.ts'
import { leadsNowhere } from '../../../domain/site/leads-nowhere.ts'
import type { MenuLink, Snapshot } from '../../../domain/site/snapshot.ts'
import { partsOf } from '../../../http/feature.ts'
import type { Preview } from './preview.ts'

/** An unpublished artist has no page to link to. */
function withoutHiddenArtists(snapshot: Snapshot): Snapshot {
  const published = new Set<string | null>(snapshot.artists.map(({ id }) => id))
  const credit = <Item extends { artistId: string | null }>(item: Item): Item =>
    published.has(item.artistId) ? item : { ...item, artistId: null }
  const { samples, reviews } = snapshot
  return { ...snapshot, samples: samples.map(credit), reviews: reviews.map(credit) }
}

function withoutDeadLinks(snapshot: Snapshot): Snapshot {
  const { menus, banner } = snapshot
  const live = (links: MenuLink[]): MenuLink[] =>
    links.filter(({ href }) => !leadsNowhere(href, snapshot))
  const footer = menus.footer.map((column) => ({ ...column, links: live(column.links) }))
  return {
    ...snapshot,
    menus: { header: live(menus.header), footer },
    banner:
      banner?.href && leadsNowhere(banner.href, snapshot) ? { ...banner, href: null } : banner,
  }
}

/** Joins each feature's `snapshot`. A field that is added to the CMS is private until one lists it. */
export async function takeSnapshot(payload: Payload, preview?: Preview): Promise<Snapshot> {
  const req = await createLocalReq({ context: { preview } }, payload)
  const parts: Partial<Snapshot>[] = []
  for (const readPart of partsOf(payload, 'snapshot')) parts.push(await readPart(req))
  const whole: Snapshot = Object.assign({}, ...parts, {
    shopUrl: settings().shopUrl,
    testPayments: settings().stripe.testMode,
    fictional: parts.some((part) => part.fictional),
  })
  return withoutDeadLinks(withoutHiddenArtists(whole))
}
