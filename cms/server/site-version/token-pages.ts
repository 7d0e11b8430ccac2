const TOKEN_PAGES = ['/song', '/memories', '/unsubscribe']

/** The address is the secret, so neither a search engine nor a linked site may learn it. */
export const TOKEN_PAGE_HEADERS = {
  'referrer-policy': 'no-referrer',
  'x-robots-tag': 'noindex, nofollow',
}

export function isTokenPage(file: string): boolean {
  return TOKEN_PAGES.some((page) => file === `${page}.html`)
}

/** `/song/<token>` is served by the one page `/song`, whose script reads the token. */
export function withoutToken(path: string): string {
  return TOKEN_PAGES.find((page) => path.startsWith(`${page}/`)) ?? path
}
