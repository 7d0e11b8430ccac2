import type { PayloadRequest } from 'payload'
import type { Seen } from '../../../domain/values/seen.ts'
import { refuseStale } from '../../../http/refuse-stale.ts'
import type { Order } from '../../../payload-types.ts'
import { ORDER_FACTS } from './order-facts.ts'

type FactName = keyof typeof ORDER_FACTS

/**
 * What each action depends on. Nothing else is compared, so an unrelated change refuses nobody, and
 * a refusal tells an artist or a customer of no fact that is for admins.
 */
const DEPENDS_ON = {
  accept: ['artist', 'recipientName'],
  start: ['artist', 'recipientName'],
  changeArtist: ['artist', 'accepted', 'files'],
  sendLyrics: ['brief', 'lyrics', 'lyricsState'],
  answerLyrics: ['lyrics'],
  waiveLyrics: ['lyrics', 'lyricsState'],
  release: ['brief'],
  artistUpload: ['brief'],
  adminUpload: ['files', 'brief'],
  withdraw: ['files', 'status', 'parcel'],
  revise: ['song'],
  sample: ['song'],
  ship: ['parcel', 'song', 'address', 'contents'],
  giveMoneyBack: ['refundable', 'status'],
} satisfies Record<string, FactName[]>

type Action = keyof typeof DEPENDS_ON

/** What a button sends back as `seen`. */
export async function seenFor(req: PayloadRequest, order: Order, action: Action): Promise<Seen> {
  const seen: Seen = {}
  for (const name of DEPENDS_ON[action]) seen[name] = await ORDER_FACTS[name].read(req, order)
  return seen
}

/** Call it under the order's lock, and only once the caller is known to be allowed the action. */
export async function refuseStaleAction(
  req: PayloadRequest,
  order: Order,
  action: Action,
  seen: Seen | undefined,
): Promise<void> {
  if (!seen) return
  refuseStale(seen, await seenFor(req, order, action), {
    explain: (name) =>
      `Meanwhile ${ORDER_FACTS[name as FactName].changed}, so nothing was done. Please look at the order as it is now, and try again if you still want to.`,
  })
}
