import { createLocalReq, type Payload } from 'payload'
import { settings } from '../../../adapters/settings.ts'
import type { Snapshot } from '../../../domain/site/snapshot.ts'
import { averageRating, publicReviews } from '../../giving/reviews/public-reviews.ts'
import { publicArtists } from '../../site/artists/public-artists.ts'
import { readCatalogue } from '../../site/catalogue/read-catalogue.ts'
import { readReferences } from '../../site/copy/read-references.ts'
import { fillReferences } from '../../site/copy/references.ts'
import { publicFaqs } from '../../site/faqs/public-faqs.ts'
import { publicFigures } from '../../site/figures/public-figures.ts'
import { publicPages } from '../../site/pages/public-pages.ts'
import { publicSamples } from '../../site/samples/public-samples.ts'
import { readBrand } from '../brand/read-brand.ts'
import { PUBLISHED } from './drafts.ts'

async function hasFictionalContent(payload: Payload): Promise<boolean> {
  for (const collection of ['artists', 'samples', 'reviews'] as const) {
    const where = { fictional: { equals: true }, ...(collection === 'artists' && PUBLISHED) }
    const { totalDocs } = await payload.count({ collection, where })
    if (totalDocs > 0) return true
  }
  return false
}

/** Each part names its fields one by one, so a field added to the CMS is private until listed. */
export async function takeSnapshot(payload: Payload): Promise<Snapshot> {
  const req = await createLocalReq({}, payload)
  const references = await readReferences(req)
  const fill = (text: string): string => fillReferences(text, references)
  const average = await averageRating(req)
  const artists = await publicArtists(req, average)

  // An unpublished artist has no page to link to.
  const published = new Set<string | null>(artists.map(({ id }) => id))
  const credit = <Item extends { artistId: string | null }>(item: Item): Item =>
    published.has(item.artistId) ? item : { ...item, artistId: null }
  const samples = (await publicSamples(req)).map(credit)

  return {
    shopUrl: settings().shopUrl,
    fictional: await hasFictionalContent(payload),
    testPayments: settings().stripe.testMode,
    brand: await readBrand(req),
    figures: await publicFigures(req, average),
    catalogue: await readCatalogue(req),
    artists,
    samples,
    reviews: (await publicReviews(req)).map(credit),
    faqs: await publicFaqs(req, fill),
    ...(await publicPages(req, fill, samples)),
  }
}
