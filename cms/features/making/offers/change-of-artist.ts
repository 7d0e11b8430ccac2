import { and, eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { order_events } from '../../../db-schema.ts'
import { surchargePaid } from '../../../domain/payments/surcharge.ts'
import type { Order } from '../../../payload-types.ts'
import { mailCustomer } from '../../orders/notices/mail-customer.ts'
import { addToHistory, type HistoryEntry } from '../../orders/record/order-history.ts'
import type { LockedOrder } from '../../orders/record/order-store.ts'
import { readSale } from '../../payments/refunds/read-books.ts'
import { artistName } from '../../site/artists/artist-store.ts'
import { artistChangedMail } from './offer-mails.ts'
import { currentOffer } from './offer-store.ts'

// A customer is told of every change to an artist whom they knew of, and of no other.

const CHANGE = 'reassign'

/**
 * Whether the customer knows whom the order is with, even if that is nobody: they chose the artist,
 * were greeted by them, or were told of the change that led here. Ask before changing the artist.
 */
export async function customerKnowsArtist(req: PayloadRequest, order: Order): Promise<boolean> {
  if (order.acceptedAt || (await currentOffer(req, order))?.origin === 'chosen') return true
  const { type, internal } = order_events
  const wasTold = and(eq(order_events.order, order.id), eq(type, CHANGE), eq(internal, false))
  return (await database(req).$count(order_events, wasTold)) > 0
}

async function describeSuccessor(req: PayloadRequest, order: Order): Promise<string> {
  if (order.artist) return `We have asked ${await artistName(req, order.artist)}`
  return order.madeByShop ? 'Our own team will make it' : 'Our team is finding you another artist'
}

interface Change extends Pick<HistoryEntry, 'actor' | 'note'> {
  customerKnows: boolean
}

/** Writes the change into the history, for admins alone unless the customer is told of it. */
export async function recordChangeOfArtist(
  req: PayloadRequest,
  before: Order,
  after: LockedOrder,
  { customerKnows, ...entry }: Change,
): Promise<void> {
  const next = await describeSuccessor(req, after)
  const leaving = before.artist && `${await artistName(req, before.artist)} cannot make this song`
  const summary = leaving || next
  await addToHistory(req, after, { ...entry, type: CHANGE, summary, internal: !customerKnows })
  if (!customerKnows) return
  const news = `${leaving || 'There is news of your song'}. ${next}.`
  const isReturned = after.surchargeReturned && !before.surchargeReturned
  const surcharge = isReturned ? surchargePaid((await readSale(req, after))?.payment) : 0
  await mailCustomer(req, after, artistChangedMail(after, news, surcharge))
}
