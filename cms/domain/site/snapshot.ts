import type { BuilderHints } from '../catalogue/builder-hints.ts'
import type { Catalogue } from '../catalogue/catalogue.ts'
import type { Occasion } from '../catalogue/occasions.ts'
import type { Genre, SongOption } from '../catalogue/song-options.ts'
import type { ShownLogo } from './logo.ts'
import type { Outlook } from './outlook.ts'
import type { Palette } from './palette.ts'

/**
 * Everything an anonymous visitor may read, as one file. The publisher writes it and Astro builds
 * the site from it alone. Text is final: references to prices and terms are already filled in.
 */
export interface Snapshot {
  shopUrl: string
  /** Demo artists, samples or reviews are present, so every page says that they are fictional. */
  fictional: boolean
  /** Stripe is in test mode, so `/test-order` exists. */
  testPayments: boolean
  /** It holds drafts, for one page that staff preview. `place` is the id of what they are editing. */
  preview?: { place?: string }
  /** The setting. `isCounting` says whether it takes effect. */
  countVisits: boolean
  brand: Brand
  look: Look
  menus: Menus
  /** Null outside its times. */
  banner: Banner | null
  /** The legal details, line by line. Empty until they are given. */
  seller: string[]
  figures: Figures
  catalogue: Catalogue
  /** A page that shows a delivery time of the catalogue must heed this. */
  outlook: Outlook
  options: SongOptions
  builderHints: BuilderHints
  /** Best rated first; the unrated rank as average. */
  artists: PublicArtist[]
  /** In the order staff gave them; new ones first. */
  samples: PublicSample[]
  /** Approved, at or above the minimum rating, newest first. */
  reviews: PublicReview[]
  faqs: PublicFaq[]
  home: HomeCopy
  /** The address of the gift page that the shop shows as its example, if it has one. */
  exampleGift: string | null
  howItWorks: HowItWorksCopy
  join: JoinCopy
  occasionPages: OccasionPage[]
  legalPages: LegalPage[]
  /** Those that staff have added. */
  pages: OwnPage[]
  /** Its posts are newest first. */
  blog: { heading: string; intro: string; posts: PublicPost[] }
  /** By path, for the pages on which staff have chosen any. */
  searchTexts: Record<string, SearchText>
  /** Where each old path leads now. No target is itself redirected. */
  redirects: Record<string, string>
}

export interface Brand {
  name: string
  tagline: string
  supportEmail: string
  foundingYear: number
}

export interface Look {
  palette: Palette
  logo: ShownLogo | null
  icon: string
  touchIcon: string
  /** Takes the place of the pictures in `public/social`, which are in oxblood and have no logo. */
  socialPicture: string | null
  heroPicture: Photo | null
}

export interface MenuLink {
  label: string
  href: string
}

export interface Menus {
  header: MenuLink[]
  footer: { heading: string; listsOccasions: boolean; links: MenuLink[] }[]
}

export interface Banner {
  text: string
  href: string | null
  /** The words of the link, which follow the text. Without them the text itself is the link. */
  label: string | null
}

/** Each is null while it should stay hidden. */
export interface Figures {
  songs: number | null
  customers: number | null
  rating: number | null
}

/** What the keys in samples, artists and reviews stand for. Those on sale come first. */
export interface SongOptions {
  occasions: PublicOccasion[]
  genres: (Genre & Listed)[]
  moods: (SongOption & Listed)[]
}

export interface Listed {
  onSale: boolean
}

export interface PublicOccasion extends Occasion, Listed {
  /** The name on its tile. */
  plural: string
  /** The handwritten note on its page. */
  dedication: string
  landingPage: boolean
}

export interface Photo {
  alt: string
  /** WebP, narrowest first, never empty. */
  sizes: { url: string; width: number; height: number }[]
}

export interface Track {
  url: string
  seconds: number
  /** Loudness from 0 to 100, in 64 equal slices. */
  peaks: number[]
}

export interface PublicArtist {
  id: string
  name: string
  bio: string
  photo: Photo | null
  genres: string[]
  /** Codes from `LANGUAGES`. Empty for an artist who has named none. */
  languages: string[]
  specialties: string[]
  /** In cents, for choosing them. */
  surcharge: number
  /** The mean of every approved review; null for an artist without one. */
  rating: number | null
  reviewCount: number
  availability: boolean
}

export interface PublicSample {
  id: string
  title: string
  artistId: string | null
  occasion: string
  genre: string
  mood: string
  story: string | null
  track: Track
}

export interface PublicReview {
  id: string
  artistId: string | null
  rating: number
  comment: string
  customerName: string
  occasion: string
  createdAt: string
}

/** Rich text, rendered: `html` is escaped and safe to insert; `text` has no markup. */
export interface Prose {
  html: string
  text: string
}

export interface PublicFaq {
  id: string
  question: string
  answer: Prose
}

export interface TitledText {
  title: string
  text: string
}

/** How every page opens. `description` is for search engines and link previews. */
export interface PageOpening {
  heading: string
  intro: string
  description: string
}

export interface HomeCopy extends PageOpening {
  /** The song on the first screen; the first sample when staff chose none. */
  featuredSampleId: string | null
  /** Three, leading to the builder, the artists and the samples. */
  steps: TitledText[]
  pricing: TitledText
  closing: TitledText
  sections: Section[]
}

export interface HowItWorksCopy extends PageOpening {
  steps: (TitledText & { points: string[] })[]
  questions: TitledText[]
  closing: TitledText
}

export interface JoinCopy extends PageOpening {
  points: TitledText[]
  /** Applications are taken. */
  open: boolean
  closedNote: string
}

export interface OccasionPage extends PageOpening {
  occasion: string
  /** One line for the tiles that lead here. */
  summary: string
  ideasTitle: string
  ideas: TitledText[]
  /** The memorial page's sensitivity note. */
  note: string | null
  closing: TitledText
  sections: Section[]
}

export interface LegalPage {
  slug: 'terms' | 'privacy' | 'refunds'
  title: string
  description: string
  body: Prose
  updatedAt: string
}

/** What staff chose for search results and shared links. Where it is empty, the page's own is used. */
export interface SearchText {
  title: string
  description: string
  photo: Photo | null
}

export interface Invitation {
  heading: string
  text: string
  buttonLabel: string
  /** Null leads to the builder. */
  buttonLink: string | null
}

/** A visible part of a page. A text that staff left out is empty, and so is a choice of ids. */
export type Section =
  | ({ kind: 'hero'; photo: Photo | null } & Invitation)
  | ({ kind: 'callToAction' } & Invitation)
  | { kind: 'richText'; html: string; opening: string }
  | { kind: 'picture'; photo: Photo | null; caption: string; heading: string; text: string }
  | { kind: 'video'; url: string; poster: Photo | null; caption: string; transcript: string }
  | { kind: 'samples' | 'artists' | 'reviews' | 'faq'; heading: string; chosen: string[] }
  | { kind: 'pricing'; heading: string }
  | { kind: 'steps' | 'occasions' | 'figures' | 'ideas' | 'closing' }

export interface OwnPage {
  slug: string
  path: string
  title: string
  intro: string
  /** The introduction, or else the first words on the page. */
  summary: string
  /** The first on the page. */
  photo: Photo | null
  sections: Section[]
}

export interface PublicPost extends OwnPage {
  date: string
  cover: Photo | null
}
