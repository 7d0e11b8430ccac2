import { BLOG_PATH } from '../../../domain/site/page-paths.ts'

/** The first parts of the shop's own addresses. A test holds them to the routes and the server. */
export const RESERVED = new Set(
  `404 account admin api artists auth blog certificate cms create dashboard demo faq gift-card
  how-it-works index join lists lyric-sheet memories order-builder payment-cancelled
  payment-success preview preview-pane privacy receipt refunds reviews samples social song stripe-setup studio
  terms test-order unsubscribe upload-artist-photos`.split(/\s+/),
)

/** A build names the list's own file `index`. */
const RESERVED_IN_BLOG = ['index', 'page']

export function isReserved(path: string): boolean {
  const [, first = '', second] = path.split('/')
  if (`/${first}` === BLOG_PATH && second) return RESERVED_IN_BLOG.includes(second)
  return first === '' || RESERVED.has(first)
}
