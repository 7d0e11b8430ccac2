import type { PayloadRequest } from 'payload'
import { admins } from '../../../access/rules.ts'
import { occasionLabel } from '../../../domain/catalogue/occasions.ts'
import type { OrderTicket, TicketSection } from '../../../domain/desks/order-ticket.ts'
import { awaitsLyrics } from '../../../domain/making/lyrics.ts'
import { songFor } from '../../../domain/making/song-title.ts'
import { canMove, isLate } from '../../../domain/orders/order-moves.ts'
import { inCurrency } from '../../../http/in-currency.ts'
import { Refusal } from '../../../http/refusal.ts'
import type { Order } from '../../../payload-types.ts'
import { seenFor } from '../../making/order-facts/refuse-stale-action.ts'
import { detailsToKeep } from '../../making/songs/kept-details.ts'
import { LOOKED_AT, markOnce } from '../../orders/record/order-marks.ts'
import { readShopSettings } from '../../platform/shop-settings/read-shop-settings.ts'
import { loadOrders } from './find-orders.ts'
import { artistPart } from './ticket-artist.ts'
import { briefSection, customerSection } from './ticket-brief.ts'
import { datePart } from './ticket-date.ts'
import { detailsPart } from './ticket-details.ts'
import { filesPart } from './ticket-files.ts'
import { partForSupport } from './ticket-for-support.ts'
import { giftPart } from './ticket-gift.ts'
import { historySection } from './ticket-history.ts'
import { lyricsPart } from './ticket-lyrics.ts'
import { messagesPart } from './ticket-messages.ts'
import { moneyPart } from './ticket-money.ts'
import type { TicketPart } from './ticket-part.ts'
import { progressPart } from './ticket-progress.ts'
import { songPart } from './ticket-song.ts'
import { wishesPart } from './ticket-wishes.ts'
import { withdrawalsPart } from './ticket-withdrawals.ts'

function workPart(order: Order): TicketPart {
  return {
    warnings: isLate(order, new Date()) ? ['This order is past its due date.'] : [],
    warnsSupport: true,
  }
}

/** Without `lastMessages`, it holds the order's whole thread. */
export async function readTicket(
  req: PayloadRequest,
  id: string,
  lastMessages?: number,
): Promise<OrderTicket> {
  const [found] = await loadOrders(req, [id])
  if (!found) throw new Refusal(404, 'Order not found')
  const { order } = found
  if (order.paidAt) await markOnce(req, id, LOOKED_AT)
  const brief: TicketPart = { sections: [briefSection(found)] }
  const customer: TicketPart = { sections: [await customerSection(req, found)] }
  const isAdmin = admins({ req })
  const whole = await inCurrency(order.currency, () =>
    Promise.all([
      filesPart(req, order),
      wishesPart(req, order),
      workPart(order),
      datePart(req, order),
      progressPart(req, order),
      lyricsPart(req, order),
      messagesPart(req, order, lastMessages),
      songPart(req, order),
      artistPart(req, order),
      customer,
      moneyPart(req, order),
      detailsPart(req, order),
      giftPart(req, order),
      withdrawalsPart(req, order),
    ]),
  )
  const [files = {}, wishes = {}, ...rest] = isAdmin ? whole : whole.map(partForSupport)
  // A song that waits for its check is what the admin came for.
  const parts = files.actions?.length
    ? [files, brief, wishes, ...rest]
    : [brief, wishes, ...rest, files]
  const { maxSongMegabytes, timeZone } = await readShopSettings(req)
  const finish = (section: TicketSection): TicketSection => ({
    ...section,
    rows: section.rows
      .filter((row) => row.text || row.time)
      .map((row) => (row.time && timeZone ? { ...row, timeZone } : row)),
  })
  const replaces = order.status === 'completed'
  const keeps = await detailsToKeep(req, order, 'song')
  const seen = await seenFor(req, order, 'adminUpload')
  const deliverable = replaces || canMove(order.status, 'deliver', 'admin')

  return {
    id,
    number: order.number,
    status: order.status,
    title: `${occasionLabel(order)} song ${songFor(order)}`,
    warnings: parts.flatMap((part) => part.warnings ?? []),
    sections: parts.flatMap((part) => part.sections ?? []).map(finish),
    history: finish(await historySection(req, order)),
    actions: [files, ...rest, wishes].flatMap((part) => part.actions ?? []),
    upload:
      isAdmin && deliverable && order.user
        ? {
            replaces,
            skipsApproval: awaitsLyrics(order),
            maxMegabytes: maxSongMegabytes,
            keeps,
            seen,
          }
        : null,
    hasSong: Boolean(order.song),
    settling: parts.some((part) => part.settling),
    saved: { notes: order.notes ?? '', updatedAt: order.updatedAt },
  }
}
