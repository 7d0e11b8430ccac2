import type { PayloadRequest } from 'payload'
import { settings } from '../../../adapters/settings.ts'
import { pathOf } from '../../../domain/site/page-paths.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import type { Feature } from '../../../http/feature.ts'
import { PUBLISHED } from '../../platform/publishing/drafts.ts'
import { findForSite } from '../../platform/publishing/site-reads.ts'
import { withoutChains } from './redirect-rules.ts'
import { redirects } from './redirects.ts'

/** One that leads to an unpublished page waits for it, and gives its address away to nobody. */
async function publicRedirects(req: PayloadRequest): Promise<Record<string, string>> {
  const paths = new Map<string | null, string>()
  for (const collection of ['pages', 'posts'] as const) {
    const all = { where: PUBLISHED, select: { slug: true }, pagination: false, req } as const
    const { docs } = await req.payload.find({ collection, ...all })
    for (const { id, slug } of docs) paths.set(id, pathOf(collection, slug))
  }
  const targets = new Map<string, string>()
  for (const { from, to } of await findForSite(req, 'redirects', { sort: 'from' })) {
    const target = to?.type === 'custom' ? to.url : paths.get(idOf(to?.reference?.value))
    if (target) targets.set(from, target)
  }
  return withoutChains(targets, settings().shopUrl)
}

export const addressesFeature: Feature = {
  collections: [redirects],
  snapshot: async (req) => ({ redirects: await publicRedirects(req) }),
}
