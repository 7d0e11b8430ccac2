import type { PayloadRequest } from 'payload'
import { referencesIn } from '../../../domain/site/reference-names.ts'

/** Every reference in the pages and FAQs, published or still a draft. */
export async function referencesInUse(req: PayloadRequest): Promise<string[]> {
  const copy: unknown[] = []
  for (const draft of [false, true]) {
    const read = { draft, depth: 0, req }
    for (const collection of ['faqs', 'pages', 'posts', 'occasion-pages', 'legal-pages'] as const) {
      copy.push(await req.payload.find({ collection, pagination: false, ...read }))
    }
    for (const slug of [
      'home-page',
      'how-it-works-page',
      'join-page',
      'artist-terms',
      'other-pages',
      'banner',
    ] as const) {
      copy.push(await req.payload.findGlobal({ slug, ...read }))
    }
  }
  return referencesIn(JSON.stringify(copy))
}
