export const BLOG_PATH = '/blog'
export const JOIN_PATH = '/join'
export const FEED_PATH = `${BLOG_PATH}/feed.xml`
/** The site's build writes this file for the server, which does not serve it. */
export const REDIRECTS_FILE = '/redirects.json'

export type PageKind = 'pages' | 'posts'

export function pathOf(kind: PageKind, slug: unknown): string {
  return `${kind === 'posts' ? BLOG_PATH : ''}/${String(slug)}`
}

/** The pages that list things or take an order, by their name in the CMS's "Other pages". */
export const OTHER_PAGES = {
  blog: { label: 'Blog', path: BLOG_PATH },
  artists: { label: 'Artists', path: '/artists' },
  samples: { label: 'Samples', path: '/samples' },
  reviews: { label: 'Reviews', path: '/reviews' },
  faq: { label: 'FAQ', path: '/faq' },
  create: { label: 'Order form', path: '/create' },
}
