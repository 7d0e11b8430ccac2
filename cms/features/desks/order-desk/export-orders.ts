import type { PayloadRequest } from 'payload'
import { occasionLabel } from '../../../domain/catalogue/occasions.ts'
import type { OrderLine } from '../../../domain/catalogue/quote.ts'
import { labelOf } from '../../../domain/desks/visits.ts'
import { STATUS_LABELS } from '../../../domain/orders/order-moves.ts'
import { netOf } from '../../../domain/payments/order-totals.ts'
import { UNKNOWN } from '../../../domain/site/fold-source.ts'
import { plainDay, wallClock } from '../../../domain/values/moment.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { timeZoneLabel } from '../../../domain/values/time-zone.ts'
import { amountHeading } from '../../../domain/values/typed-amount.ts'
import { sendCsv } from '../../../http/send-csv.ts'
import { pendingRefundsOf } from '../../payments/refunds/refund-store.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { type ExportQuery, findExported } from './find-exported.ts'
import { loadOrders, type OrderWithPeople } from './find-orders.ts'

const BATCH = 500

/** The form that spreadsheets read as a date and time. */
function time(iso: string | null | undefined): string | undefined {
  return iso?.slice(0, 19).replace('T', ' ')
}

/** A surcharge is in no price list, so its amount stands beside it. */
function itemName({ kind, name, price }: OrderLine): string {
  return kind === 'artist' ? `${name} (${formatMoney(price)})` : name
}

/** They stand beside the columns in UTC, which therefore mean the same in every shop. */
function localColumns(
  timeZone: string,
): Record<string, (row: OrderWithPeople) => string | undefined> {
  const fields = {
    Ordered: 'createdAt',
    Paid: 'paidAt',
    Due: 'dueAt',
    Delivered: 'deliveredAt',
  } as const
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [
      `${name} (${timeZoneLabel(timeZone)})`,
      ({ order }: OrderWithPeople) =>
        order[field] ? wallClock(order[field], timeZone) : undefined,
    ]),
  )
}

interface Row extends OrderWithPeople {
  /** Of `amountRefunded`. It is in `amountOwed` too, but a spreadsheet must be able to add the two. */
  pending: number
}

async function loadRows(req: PayloadRequest, ids: string[]): Promise<Row[]> {
  const [rows, pending] = await Promise.all([loadOrders(req, ids), pendingRefundsOf(req, ids)])
  return rows.map((row) => ({ ...row, pending: pending.get(row.order.id) ?? 0 }))
}

/** For the books, so the stories stay out of it. */
export async function exportOrders(req: PayloadRequest, filter: ExportQuery): Promise<Response> {
  const ids = await findExported(req, filter)
  const timeZone = (await shopTimeZone(req)) ?? 'UTC'
  await recordAudit(req, 'order.export', `Orders exported: ${ids.length}`)

  async function* batches(): AsyncIterable<Row[]> {
    for (let at = 0; at < ids.length; at += BATCH) yield loadRows(req, ids.slice(at, at + BATCH))
  }
  return sendCsv<Row>(
    `orders-${plainDay(new Date(), timeZone)}.csv`,
    {
      Order: ({ order }) => order.number,
      Status: ({ order }) => STATUS_LABELS[order.status],
      Customer: ({ customer }) => customer?.fullName,
      'E-mail': ({ customer }) => customer?.email,
      Recipient: ({ order }) => order.recipientName,
      Occasion: ({ order }) => occasionLabel(order),
      Genre: ({ order }) => order.genreName,
      Artist: ({ artistName }) => artistName,
      Items: ({ order }) => order.lines.map(itemName).join(', '),
      [amountHeading('Price')]: ({ order }) => order.totalPrice / 100,
      [amountHeading('Paid')]: ({ order }) => order.amountPaid / 100,
      [amountHeading('Refunded')]: ({ order }) => order.amountRefunded / 100,
      'Ordered (UTC)': ({ order }) => time(order.createdAt),
      'Paid (UTC)': ({ order }) => time(order.paidAt),
      'Due (UTC)': ({ order }) => time(order.dueAt),
      'Delivered (UTC)': ({ order }) => time(order.deliveredAt),
      [amountHeading('Lost in disputes')]: ({ order }) => order.amountLost / 100,
      [amountHeading('Net')]: ({ order }) => netOf(order) / 100,
      [amountHeading('Owed to the customer')]: ({ order, pending }) =>
        (order.amountOwed - pending) / 100,
      ...(timeZone !== 'UTC' && localColumns(timeZone)),
      // A new column goes last, so that none moves in a spreadsheet that reads this file.
      [amountHeading('Discount')]: ({ order }) => order.amountDiscounted / 100,
      [amountHeading('Tax')]: ({ order }) => order.amountTax / 100,
      [amountHeading('Tax returned')]: ({ order }) => order.taxReturned / 100,
      [amountHeading('Tips')]: ({ order }) => order.amountTipped / 100,
      [amountHeading('Part of Refunded that is pending')]: ({ pending }) => pending / 100,
      'Discount code': ({ order }) => order.promotionCode,
      Source: ({ order }) => labelOf('source', order.source?.name ?? UNKNOWN),
      Campaign: ({ order }) => order.source?.campaign,
      'Landing page': ({ order }) => order.source?.landing,
    },
    batches(),
  )
}
