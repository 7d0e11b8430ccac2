import type { PayloadRequest } from 'payload'
import { mayAskForChanges } from '../../../domain/making/lyrics.ts'
import { readingEndsAt } from '../../../domain/orders/lyrics-clock.ts'
import type { Order } from '../../../payload-types.ts'
import { timeZoneOf } from '../../orders/record/order-time-zone.ts'
import type { Reading } from './customer-mails.ts'
import { readRounds } from './round-store.ts'

/** What a mail tells a customer who has the lyrics now. */
export async function describeReading(req: PayloadRequest, order: Order): Promise<Reading> {
  const until = readingEndsAt(order)
  if (!until) throw new Error(`The customer of order ${order.number} has no lyrics to read.`)
  return {
    until,
    timeZone: await timeZoneOf(req, order),
    mayAskForChanges: mayAskForChanges(await readRounds(req, order)),
  }
}
