import type { PayloadRequest } from 'payload'
import type { PublicFaq } from '../../../domain/site/snapshot.ts'
import { findForSite } from '../../platform/publishing/site-reads.ts'
import { referenceFiller } from '../copy/read-references.ts'
import { renderRichText } from '../copy/render-rich-text.ts'

export async function publicFaqs(req: PayloadRequest): Promise<PublicFaq[]> {
  const fill = await referenceFiller(req)
  const all = { collection: 'faqs', pagination: false, depth: 0, req } as const
  const published = await findForSite(req, 'faqs')
  // Payload writes a new position into the pending draft, where there is one.
  const asListed = await req.payload.find({ ...all, draft: true, sort: '_order', select: {} })
  const order = asListed.docs.map(({ id }) => id)

  return published
    .toSorted((one, other) => order.indexOf(one.id) - order.indexOf(other.id))
    .map(({ id, question, answer }) => ({
      id,
      question: fill(question),
      answer: renderRichText(answer, fill),
    }))
}
