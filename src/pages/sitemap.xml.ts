import { escapeMarkup } from '../../cms/artwork/markup.ts'
import { publicPagesOf } from '../../cms/domain/site/public-pages.ts'
import { absoluteUrl } from '../content/addresses.ts'
import { snapshot } from '../content/snapshot.ts'

export function GET(): Response {
  const entries = publicPagesOf(snapshot).map(
    ({ path }) => `<url><loc>${escapeMarkup(absoluteUrl(path))}</loc></url>`,
  )
  return new Response(
    `<?xml version="1.0" encoding="UTF-8"?>\n<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n${entries.join('\n')}\n</urlset>\n`,
  )
}
