import { withoutToken } from './token-pages.ts'

/** What a sentence leaves stuck to a link. The encoded ones are quotes, spaces and other scripts' stops. */
const STUCK = String.raw`[.,;:!?)\]>'"*]|%2[027]|%3E|%C2%BB|%D8%(?:8C|9F)|%E[23]%80%\w\w|%EF%BC%8\w`
// The bound keeps a long address from being tried at every start.
const PATH_END = new RegExp(`(?:/|${STUCK}){1,12}$`, 'i')
const QUERY_END = new RegExp(`(?:${STUCK}){1,12}$`, 'i')

/** The path that someone meant who typed capitals, or copied the end of a sentence with a link. */
export function mendPath(path: string): string {
  const lower = path.toLowerCase()
  const page = withoutToken(lower)
  if (page === lower) return lower.replace(PATH_END, '') || '/'
  // A token keeps its capitals, and ends where its alphabet does.
  return page + (/^\/[\w-]+/.exec(path.slice(page.length))?.[0] ?? '')
}

/** Likewise for a link that ends in `?order=<id>`. */
export function mendQuery(query: string): string {
  return query.includes('=') ? query.replace(QUERY_END, '') : query
}
