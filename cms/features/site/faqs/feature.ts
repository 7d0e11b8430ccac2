import type { Feature } from '../../../http/feature.ts'
import { markdown } from '../copy/rich-text-field.ts'
import { scheduled } from '../../platform/scheduling/scheduled.ts'
import { faqs } from './faqs.ts'
import { publicFaqs } from './public-faqs.ts'
import { STARTER_FAQS } from './starter-faqs.ts'

export const faqsFeature: Feature = {
  collections: [scheduled(faqs)],
  snapshot: async (req) => ({ faqs: await publicFaqs(req) }),
  async addStarterContent(req) {
    for (const [question, answer] of STARTER_FAQS) {
      const data = { question, answer: markdown<never>(answer) }
      await req.payload.create({ collection: 'faqs', data, req })
    }
  },
}
