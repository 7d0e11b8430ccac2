import type { PayloadRequest, Where } from 'payload'
import type { OpeningStep } from '../../../domain/desks/opening.ts'
import { STARTER_BRAND } from '../../platform/brand/starter-brand.ts'
import { readSeller } from '../../platform/legal-details/seller.ts'
import { PUBLISHED } from '../../platform/publishing/drafts.ts'
import { PUBLIC_SAMPLES } from '../../site/samples/public-samples.ts'

/** How many the site shows, without the demo's. */
async function countOwn(
  req: PayloadRequest,
  collection: 'artists' | 'samples',
  shown: Where,
): Promise<number> {
  const where = { and: [shown, { fictional: { not_equals: true } }] }
  return (await req.payload.count({ collection, where, req })).totalDocs
}

const onSite = (count: number, noun: string): string =>
  `${count} ${count === 1 ? `${noun} is` : `${noun}s are`} on the site.`

/** What staff fill in. */
export async function shopSteps(req: PayloadRequest): Promise<OpeningStep[]> {
  const [brand, seller, artists, samples] = await Promise.all([
    req.payload.findGlobal({ slug: 'brand', depth: 0, req }),
    readSeller(req),
    countOwn(req, 'artists', PUBLISHED),
    countOwn(req, 'samples', PUBLIC_SAMPLES),
  ])
  const hasBrand = brand.name !== STARTER_BRAND.name || Boolean(brand.logo)
  const hasAddress = brand.supportEmail !== STARTER_BRAND.supportEmail
  return [
    {
      key: 'brand',
      label: 'Your brand',
      required: false,
      done: hasBrand,
      note: hasBrand
        ? `The shop is called ${brand.name}.`
        : `The shop is still called ${brand.name}. Give it your name, logo and colour.`,
      action: { label: 'Set the brand', href: '/cms/globals/brand' },
    },
    {
      key: 'support-address',
      label: 'Support address',
      required: true,
      done: hasAddress,
      note: hasAddress
        ? `Customers write to ${brand.supportEmail}.`
        : `Every mail tells customers to write to ${brand.supportEmail}, which nobody reads.`,
      action: { label: 'Set the address', href: '/cms/globals/brand' },
    },
    {
      key: 'legal-details',
      label: 'Legal details',
      required: true,
      done: seller.length > 0,
      note: seller[0]
        ? `Receipts name ${seller[0]} as the seller.`
        : 'Say who sells the songs, for receipts and the legal pages. Read those pages too: they are a start, not legal advice.',
      action: { label: 'Add the details', href: '/cms/globals/legal-details' },
    },
    {
      key: 'artist',
      label: 'An artist',
      required: true,
      done: artists > 0,
      note: artists
        ? onSite(artists, 'artist')
        : 'Someone has to make the songs. Publish a profile, even if it is your own.',
      action: { label: 'Add an artist', href: '/cms/collections/artists/create' },
    },
    {
      key: 'sample',
      label: 'A sample',
      required: false,
      done: samples > 0,
      note: samples ? onSite(samples, 'sample') : 'People want to hear a song before they buy one.',
      action: { label: 'Add a sample', href: '/cms/collections/samples/create' },
    },
  ]
}
