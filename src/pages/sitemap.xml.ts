import { escapeMarkup } from '../../cms/artwork/markup.ts'
import { absoluteUrl } from '../content/addresses.ts'
import { snapshot } from '../content/snapshot.ts'

/** Public pages are named here, so that a new private page can never slip in. */
export function GET(): Response {
  const paths = [
    ...['', 'how-it-works', 'artists', 'samples', 'reviews', 'faq', 'create', 'join'],
    ...snapshot.occasionPages.map(({ occasion }) => `${occasion}-songs`),
    ...snapshot.legalPages.map(({ slug }) => slug),
    ...[...snapshot.pages, ...snapshot.blog.posts].map(({ path }) => path.slice(1)),
    ...(snapshot.blog.posts.length > 0 ? ['blog'] : []),
    ...snapshot.artists.map(({ id }) => `artists/${id}`),
  ]
  const entries = paths.map(
    (path) => `<url><loc>${escapeMarkup(absoluteUrl(`/${path}`))}</loc></url>`,
  )
  return new Response(
    `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('\n')}\n</urlset>\n`,
  )
}
