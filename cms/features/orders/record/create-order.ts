import { hash, randomInt } from 'node:crypto'
import type { PayloadRequest } from 'payload'
import { database, onlyRow } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import { tidyCode } from '../../../domain/catalogue/discount-code.ts'
import type { Theme } from '../../../domain/catalogue/occasions.ts'
import { OTHER } from '../../../domain/catalogue/song-options.ts'
import type { Brief, OrderRequest } from '../../../domain/orders/order-request.ts'
import type { Sale } from '../../../domain/orders/sale.ts'
import { hasWishes } from '../../../domain/orders/wishes.ts'
import { inTransaction } from '../../../http/transaction.ts'
import type { Order } from '../../../payload-types.ts'
import { requireRecording } from '../../accounts/name-recordings/recording-store.ts'
import { addToHistory } from './order-history.ts'
import type { LockedOrder, OrderChanges } from './order-store.ts'

/** No vowels, so it spells nothing, and nothing that is mistaken for another when read aloud. */
const SYMBOLS = '23456789BCDFGHJKMNPQRSTVWXZ'

/** Random rather than counted, so that it does not tell how many orders the shop has. */
function orderNumber(): string {
  const part = (): string =>
    Array.from({ length: 4 }, () => SYMBOLS[randomInt(SYMBOLS.length)]).join('')
  return `${part()}-${part()}`
}

type StoredBrief = OrderChanges & Pick<Order, 'recipientName' | 'occasion' | 'genre' | 'story'>

/** The brief as an order stores it. */
export function briefFields(
  { artistId, occasionName, keyMoments, ...brief }: Brief,
  { quiet }: Theme,
): StoredBrief {
  return {
    ...brief,
    artist: artistId?.toLowerCase() ?? null,
    occasionName: (brief.occasion === OTHER && occasionName) || null,
    keyMoments: keyMoments || null,
    language: brief.language || null,
    neededBy: brief.neededBy || null,
    // Empty rather than false, so that the hash of an order from before this choice still holds.
    noHurry: brief.noHurry || null,
    surprise: !quiet && Boolean(brief.surprise),
    approveLyrics: Boolean(brief.approveLyrics),
    wishes: hasWishes(brief.wishes) ? brief.wishes : null,
  }
}

/** Knows a repeat of the request even after matching or a correction has changed its order. */
export function hashChoices(
  { package: key, addOns, discountCode, orderDetails }: OrderRequest,
  theme: Theme,
): string {
  // The same request from another time zone is still a repeat.
  const chosen = briefFields({ ...orderDetails, timeZone: null }, theme)
  // Left out unless chosen, so that an order from before this choice existed keeps its hash.
  chosen.approveLyrics ||= null
  const brief = Object.entries(chosen).filter(([, value]) => value != null)
  const code = tidyCode(discountCode ?? '')
  const choices = [key, addOns.toSorted(), brief.sort(), ...(code ? [code] : [])]
  return hash('sha256', JSON.stringify(choices), 'base64url')
}

/** Saves a pending order. The sale comes from the server's own catalogue. */
export function createOrder(
  outer: PayloadRequest,
  userId: string,
  request: OrderRequest,
  { soldAs, ...quote }: Sale,
  hold: OrderChanges = {},
): Promise<LockedOrder> {
  const data = {
    ...briefFields(request.orderDetails, soldAs.theme),
    ...soldAs,
    ...hold,
    number: orderNumber(),
    status: 'pending' as const,
    user: userId,
    package: request.package,
    addOns: quote.lines
      .filter(({ kind }) => kind !== 'package' && kind !== 'artist')
      .map(({ key }) => key),
    lines: quote.lines,
    terms: quote.terms,
    totalPrice: quote.total,
    currency: quote.currency,
    appliedDiscount: quote.discount,
    draftId: request.draftId,
    source: request.source,
    choicesHash: hashChoices(request, soldAs.theme),
  }
  return inTransaction(outer, async (req) => {
    await requireRecording(req, userId, data.wishes?.recordingId)
    // Nobody else can see the row before the commit, which is as good as a lock.
    const order = (await onlyRow(
      database(req).insert(orders).values(data).returning(),
    )) as LockedOrder
    await addToHistory(req, order, { type: 'place', summary: 'Order placed', actor: 'customer' })
    return order
  })
}
