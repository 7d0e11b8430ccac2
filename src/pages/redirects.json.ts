import { landingPath } from '../../cms/domain/catalogue/occasions.ts'
import { snapshot } from '../content/snapshot.ts'

/** For the server, which answers these addresses with a 301 and does not serve this file. */
export function GET(): Response {
  // Links to a retired occasion's page live on, and the home page shows what is on sale instead.
  const retired = snapshot.options.occasions
    .filter(({ onSale, landingPage }) => landingPage && !onSale)
    .map(({ key }) => [landingPath(key), '/'])
  return new Response(JSON.stringify({ ...Object.fromEntries(retired), ...snapshot.redirects }))
}
