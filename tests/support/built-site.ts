import { randomUUID } from 'node:crypto'
import type { Page } from 'playwright/test'
import { AMPLE_ROOM } from '../../cms/domain/site/outlook.ts'
import { OXBLOOD } from '../../cms/domain/site/palette.ts'
import type {
  PublicArtist,
  PublicReview,
  PublicSample,
  Snapshot,
} from '../../cms/domain/site/snapshot.ts'
import { HOME_SECTIONS } from '../../cms/features/site/pages/usual-sections.ts'
import { renderSite } from '../../cms/server/site-build/render-site.ts'
import { siteBundle } from '../../cms/server/site-build/site-bundle.ts'
import { hashSiteSource } from '../../cms/server/site-build/site-source.ts'
import { packSiteVersion } from '../../cms/server/site-version/pack-site-version.ts'
import { plainBytes } from '../../cms/server/site-version/site-version.ts'
import { shop } from './shop.ts'
import { HINTS, onSale, OPTIONS } from './starter-options.ts'

const words = { title: 'A title', text: 'Some words.' }
const opening = { heading: 'A heading', intro: 'An introduction.', description: 'A description.' }

/** A live shop on its first day: something to sell, and no artist, sample, review or figure. */
export function newShop(): Snapshot {
  return {
    shopUrl: 'https://songs.example.com',
    fictional: false,
    testPayments: false,
    brand: { name: 'Encore', tagline: 'Songs', supportEmail: 'a@example.com', foundingYear: 2024 },
    look: {
      palette: OXBLOOD,
      logo: null,
      icon: '/favicon.svg',
      touchIcon: '/apple-touch-icon.png',
      socialPicture: null,
      heroPicture: null,
    },
    menus: { header: [{ label: 'Home', href: '/' }], footer: [] },
    banner: null,
    exampleGift: null,
    outlook: AMPLE_ROOM,
    seller: [],
    figures: { songs: null, customers: null, rating: null },
    catalogue: {
      packages: [
        {
          key: 'basic',
          name: 'Single',
          description: 'One song.',
          price: 1250,
          features: [],
          featured: false,
          songMinutes: { min: 2, max: 3 },
          deliveryDays: { min: 5, max: 7 },
          revisions: 1,
          includesCd: false,
          prioritySupport: false,
        },
      ],
      addOns: [],
      terms: { rights: 'personal', revisionWindowDays: 30, shippingDays: 3 },
      shipsTo: ['United States'],
      lyricsFirst: true,
      currency: 'usd',
      tax: 'off',
      ...onSale(OPTIONS),
    },
    options: OPTIONS,
    builderHints: HINTS,
    artists: [],
    samples: [],
    reviews: [],
    faqs: [],
    home: {
      ...opening,
      featuredSampleId: null,
      steps: [words, words, words],
      pricing: words,
      sections: HOME_SECTIONS.map((kind) => ({ kind, heading: '', chosen: [] })),
      closing: words,
    },
    howItWorks: { ...opening, steps: [], questions: [], closing: words },
    join: { ...opening, points: [], open: true, closedNote: 'Closed.' },
    occasionPages: [],
    legalPages: [],
    pages: [],
    blog: { heading: 'A blog', intro: 'Some news.', posts: [] },
    searchTexts: {},
    redirects: {},
  }
}

export function anArtist(changes: Partial<PublicArtist>): PublicArtist {
  return {
    id: randomUUID(),
    name: 'An artist',
    bio: 'Sings.',
    photo: null,
    genres: ['pop'],
    languages: [],
    specialties: [],
    surcharge: 0,
    rating: null,
    reviewCount: 0,
    availability: true,
    ...changes,
  }
}

export function aSample(changes: Partial<PublicSample>): PublicSample {
  return {
    id: randomUUID(),
    title: 'A song',
    artistId: null,
    occasion: 'wedding',
    genre: 'pop',
    mood: 'happy',
    story: null,
    track: { url: '/no-such-song.mp3', seconds: 30, peaks: [] },
    ...changes,
  }
}

export function aReview(changes: Partial<PublicReview>): PublicReview {
  return {
    id: randomUUID(),
    artistId: null,
    rating: 5,
    comment: 'Lovely.',
    customerName: 'A customer',
    occasion: 'wedding',
    createdAt: '2025-01-05T12:00:00Z',
    ...changes,
  }
}

/** Builds the real site from content that the shared shop cannot be given. */
export async function siteWith(content: Partial<Snapshot>) {
  const snapshot = JSON.stringify({ ...newShop(), shopUrl: shop().shopUrl, ...content })
  const bundle = await siteBundle(await hashSiteSource())
  const { files } = await renderSite(bundle, snapshot, (built) => packSiteVersion(built, '', null))
  const bodies = new Map(
    files.map(({ path, content }) => [path.replace(/(index)?\.html$/, ''), plainBytes(content)]),
  )
  const types: Record<string, string> = {
    js: 'text/javascript',
    css: 'text/css',
    svg: 'image/svg+xml',
  }

  return {
    routes: [...bodies.keys()],
    /** From now on the page sees this site at the shop's address. */
    showIn: (page: Page) =>
      page.route('**/*', (route) => {
        const { pathname } = new URL(route.request().url())
        const body = bodies.get(pathname)
        const contentType = types[pathname.split('.').at(-1)!] ?? 'text/html; charset=utf-8'
        return route.fulfill({ status: body ? 200 : 404, body, contentType })
      }),
  }
}
