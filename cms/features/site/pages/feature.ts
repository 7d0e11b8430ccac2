import type { Feature } from '../../../http/feature.ts'
import { scheduled } from '../../platform/scheduling/scheduled.ts'
import { markdown } from '../copy/rich-text-field.ts'
import { pageFollowsOccasion, tiedToOccasions } from './landing-page-rules.ts'
import { otherPages } from './other-pages.ts'
import { pages, posts } from './own-pages.ts'
import { homePage, howItWorksPage, joinPage, legalPages, occasionPages } from './pages.ts'
import { publicPages } from './public-pages.ts'
import { DRAFT_OCCASION_PAGES } from './starter/draft-occasions.ts'
import { HOME } from './starter/home.ts'
import { HOW_IT_WORKS } from './starter/how-it-works.ts'
import { JOIN } from './starter/join.ts'
import { OCCASION_PAGES } from './starter/occasions.ts'
import { PRIVACY } from './starter/privacy.ts'
import { REFUNDS } from './starter/refunds.ts'
import { TERMS } from './starter/terms.ts'

const LIVE = { _status: 'published' } as const

export const pagesFeature: Feature = {
  globals: [homePage, howItWorksPage, joinPage, otherPages],
  collections: [scheduled(pages), scheduled(posts), tiedToOccasions(occasionPages), legalPages],
  hooks: { occasions: pageFollowsOccasion },
  snapshot: publicPages,
  async addStarterContent(req) {
    const { payload } = req
    await payload.updateGlobal({ slug: 'home-page', data: { ...HOME, ...LIVE }, req })
    const howItWorks = { ...HOW_IT_WORKS, ...LIVE }
    await payload.updateGlobal({ slug: 'how-it-works-page', data: howItWorks, req })
    for (const page of OCCASION_PAGES) {
      await payload.create({ collection: 'occasion-pages', data: { ...page, ...LIVE }, req })
    }
    for (const page of [TERMS, PRIVACY, REFUNDS]) {
      const data = { ...page, ...LIVE, body: markdown<never>(page.body) }
      await payload.create({ collection: 'legal-pages', data, req })
    }
  },
  laterStarterContent: {
    async 'join-page'(req) {
      await req.payload.updateGlobal({ slug: 'join-page', data: { ...JOIN, ...LIVE }, req })
    },
    async 'draft-occasion-pages'(req) {
      for (const data of DRAFT_OCCASION_PAGES)
        await req.payload.create({ collection: 'occasion-pages', data, draft: true, req })
    },
  },
}
