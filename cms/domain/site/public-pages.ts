import { BLOG_PATH, JOIN_PATH } from './page-paths.ts'
import type { Snapshot } from './snapshot.ts'

export interface PublicPage {
  path: string
  /** For staff. */
  name: string
}

const FIXED = {
  '/': 'Home page',
  '/how-it-works': 'How it works',
  '/artists': 'Artists',
  '/samples': 'Samples',
  '/reviews': 'Reviews',
  '/faq': 'FAQ',
  '/create': 'Order form',
  [JOIN_PATH]: 'Join as an artist',
}

/** Public pages are named here, so that a new private page can never slip into the sitemap or the counts. */
export function publicPagesOf(snapshot: Snapshot): PublicPage[] {
  const { occasionPages, options, legalPages, pages, blog, artists } = snapshot
  return [
    ...Object.entries(FIXED).map(([path, name]) => ({ path, name })),
    ...occasionPages.map(({ occasion }) => ({
      path: `/${occasion}-songs`,
      name: `${options.occasions.find(({ key }) => key === occasion)?.name ?? occasion} songs`,
    })),
    ...legalPages.map(({ slug, title }) => ({ path: `/${slug}`, name: title })),
    ...[...pages, ...blog.posts].map(({ path, title }) => ({ path, name: title })),
    ...(blog.posts.length > 0 ? [{ path: BLOG_PATH, name: 'Blog' }] : []),
    ...artists.map(({ id, name }) => ({ path: `/artists/${id}`, name: `Artist: ${name}` })),
  ]
}

/** The privacy page says what is counted, so nothing is counted while that page is off the site. */
export function isCounting({ countVisits, legalPages }: Snapshot): boolean {
  return countVisits && legalPages.some(({ slug }) => slug === 'privacy')
}
