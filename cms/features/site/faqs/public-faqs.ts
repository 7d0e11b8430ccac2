import type { PayloadRequest } from 'payload'
import type { PublicFaq } from '../../../domain/site/snapshot.ts'
import { findForSite } from '../../platform/publishing/site-reads.ts'
import { referenceFiller } from '../copy/read-references.ts'
import { renderRichText } from '../copy/render-rich-text.ts'

export async function publicFaqs(req: PayloadRequest): Promise<PublicFaq[]> {
  const fill = await referenceFiller(req)
  return (await findForSite(req, 'faqs', { sort: '_order' })).map(({ id, question, answer }) => ({
    id,
    question: fill(question),
    answer: renderRichText(answer, fill),
  }))
}
