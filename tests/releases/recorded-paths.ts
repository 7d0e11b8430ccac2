const COLLECTIONS = `users artists samples photos reviews faqs packages add-ons occasion-pages
  legal-pages orders order-events songs song-mp3s offers earnings checkouts refunds disputes
  contact-messages name-recordings audit-records mails`.split(/\s+/)
const GLOBALS = 'brand terms-of-sale home-page how-it-works-page figures shop-settings'.split(' ')
const MORNING_LISTS = 'late unassigned songs-to-check messages parcels instrumentals'.split(' ')
const ORDER_PARTS = 'brief memories messages share song certificate lyric-sheet'.split(' ')

/** What each person reads from the filled shop. An export is audited, so it comes last. */
export function recordedPaths({ orders, gifts }): Record<string, string[]> {
  const forEach = (pathsOf: (id: string) => string[]) => Object.values(orders).flatMap(pathsOf)
  return {
    visitor: [
      ...['catalogue', 'artist-choices', 'artists', 'samples', 'reviews', 'faqs'].map(
        (name) => `/api/${name}`,
      ),
      ...gifts.flatMap((gift) => [gift, `${gift}/audio`, `${gift}/photo`]),
    ],
    customer: [
      ...['users/me', 'draft', 'my-orders', 'reviews/mine', 'users/export'].map(
        (name) => `/api/${name}`,
      ),
      ...forEach((id) => [
        `/api/my-orders/${id}`,
        `/api/orders/${id}?depth=0`,
        `/api/orders/${id}/download`,
        `/api/orders/${id}/download?format=original`,
        `/api/orders/${id}/name-recording`,
        ...ORDER_PARTS.map((part) => `/api/orders/${id}/${part}`),
      ]),
    ],
    artist: [
      ...['', '/earnings', '/profile'].map((part) => `/api/studio${part}`),
      ...forEach((id) => [`/api/studio/orders/${id}`]),
      '/api/users/export',
    ],
    editor: ['/api/artists?draft=true', '/api/copy-references'],
    admin: [
      ...COLLECTIONS.map((slug) => `/api/${slug}?depth=0&limit=200&sort=id`),
      ...GLOBALS.map((slug) => `/api/globals/${slug}`),
      ...MORNING_LISTS.map((name) => `/api/morning/${name}`),
      ...forEach((id) => [`/api/orders/${id}/ticket`]),
      ...['orders/search', 'earnings/balances', 'orders/export'].map((name) => `/api/${name}`),
    ],
  }
}
