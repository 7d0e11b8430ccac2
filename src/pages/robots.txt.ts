import { absoluteUrl } from '../content/addresses.ts'

// Private pages stay crawlable, because a crawler has to fetch a page to read its `noindex`.
export function GET(): Response {
  return new Response(
    `User-agent: *\nDisallow: /cms\nDisallow: /lists/\n\nSitemap: ${absoluteUrl('/sitemap.xml')}\n`,
  )
}
