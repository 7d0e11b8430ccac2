import type { PayloadRequest } from 'payload'
import { AWAITS_TERMS } from '../../../domain/artists/artist-terms.ts'
import { languageName } from '../../../domain/artists/languages.ts'
import { singsIn } from '../../../domain/artists/sings-in.ts'
import { takesOrders } from '../../../domain/artists/workload.ts'
import type { TicketAction, TicketRow } from '../../../domain/desks/order-ticket.ts'
import { NOBODY, OFFER_STATE_LABELS } from '../../../domain/making/offer.ts'
import { OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import { surchargePaid } from '../../../domain/payments/surcharge.ts'
import { idOf } from '../../../domain/values/id-of.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import type { Artist, Order } from '../../../payload-types.ts'
import { feeOnOffer } from '../../making/earnings/artist-share.ts'
import { customerKnowsArtist } from '../../making/offers/change-of-artist.ts'
import { currentOffer, offersOf } from '../../making/offers/offer-store.ts'
import { seenFor } from '../../making/order-facts/refuse-stale-action.ts'
import { songsOf } from '../../making/songs/song-store.ts'
import { readStage } from '../../orders/stage/order-stage.ts'
import { readSale } from '../../payments/refunds/read-books.ts'
import { artistLogin, artistName } from '../../site/artists/artist-store.ts'
import { profileOf } from '../../site/artists/is-own-profile.ts'
import { readStandings } from '../../site/artists/standing.ts'
import type { TicketPart } from './ticket-part.ts'

const ORIGINS = { chosen: "the customer's choice", matched: 'matched', assigned: 'assigned' }

/** Those who play the genre come first. */
async function artistOptions(req: PayloadRequest, order: Order): Promise<Record<string, string>> {
  const { docs } = await req.payload.find({
    collection: 'artists',
    select: { name: true, genres: true, languages: true },
    sort: 'name',
    pagination: false,

    req,
  })
  const standings = new Map((await readStandings(req)).map((standing) => [standing.id, standing]))
  const plays = ({ genres }: Pick<Artist, 'genres'>): number =>
    Number(genres?.includes(order.genre) ?? false)
  const buyer = await profileOf(req, idOf(order.user))
  const options = docs
    .filter(({ id }) => id !== idOf(order.artist) && id !== buyer)
    .toSorted((one, other) => plays(other) - plays(one))
    .map((artist) => {
      const standing = standings.get(artist.id)
      const notes = [
        plays(artist) && 'plays this genre',
        !singsIn(artist.languages ?? [], order.language) &&
          `no ${languageName(order.language ?? '')}`,
        `${standing?.openOrders ?? 0} open`,
        standing && !takesOrders(standing) && (standing.awaitsTerms ? AWAITS_TERMS : 'unavailable'),
        standing && !standing.published && 'not on the site',
      ]
      return [artist.id, `${artist.name} (${notes.filter(Boolean).join(', ')})`] as const
    })
  const nobody = [NOBODY, 'Nobody: the shop makes this song'] as const
  return Object.fromEntries([...options, ...(order.madeByShop ? [] : [nobody])])
}

async function artistActions(
  req: PayloadRequest,
  order: Order,
  isOffered: boolean,
): Promise<TicketAction[]> {
  const path = `/api/orders/${order.id}`
  const name = await artistName(req, order.artist)
  const unpaid = order.deliveredAt
    ? ' The fee stays with whoever first delivered the song, so another artist earns nothing for this revision.'
    : ''
  const told = (await customerKnowsArtist(req, order))
    ? 'the customer is told'
    : 'the customer, who has not heard of them, is not told'
  const seen = await seenFor(req, order, 'changeArtist')
  const waiting = (await songsOf(req, order)).find(({ state }) => state === 'waiting')
  const loses = `${name} loses the order`
  const dropped = waiting ? ` The ${waiting.kind} that waits for your check is discarded.` : ''
  const isSettled = order.deliveredAt || order.surchargeReturned
  const surcharge = isSettled ? 0 : surchargePaid((await readSale(req, order))?.payment)
  const refund = surcharge ? ` The surcharge of ${formatMoney(surcharge)} is refunded.` : ''
  const start = {
    label: isOffered ? `Start work for ${name}` : 'Start work',
    path: `${path}/${isOffered ? 'accept' : 'start'}`,
    body: { seen: await seenFor(req, order, isOffered ? 'accept' : 'start') },
    done: 'The order is in progress',
  }
  const assign: TicketAction = {
    label: order.artist ? 'Reassign' : 'Assign an artist',
    path: `${path}/assign`,
    body: { seen },
    warning: `The artist gets an offer to accept.${order.artist ? ` ${loses}.` : ''}${refund}${dropped}${unpaid}`,
    fields: [
      {
        name: 'artistId',
        label: 'Artist',
        kind: 'choice',
        options: await artistOptions(req, order),
      },
    ],
    done: 'Artist changed',
  }
  const decline: TicketAction = {
    label: 'Pass to the next artist',
    path: `${path}/decline`,
    body: { seen },
    warning: `${loses}, the best match gets an offer, and ${told}.${refund}${dropped}${unpaid}`,
    done: 'Passed on',
  }
  return [
    ...(isOffered || order.status === 'paid' ? [start] : []),
    assign,
    ...(order.artist ? [decline] : []),
  ]
}

export async function artistPart(req: PayloadRequest, order: Order): Promise<TicketPart> {
  const offers = await offersOf(req, order)
  const rows: TicketRow[] = []
  for (const { artist, origin, state, updatedAt } of offers) {
    const text = `${OFFER_STATE_LABELS[state]} (${ORIGINS[origin]})`
    rows.push({ label: await artistName(req, artist), time: updatedAt, text })
  }
  const open = offers.find(({ state }) => state === 'open')
  rows.push({ label: 'Answer due', time: open?.expiresAt })
  if (order.artist)
    rows.push({
      label: 'Fee',
      adminsOnly: true,
      text: formatMoney((await feeOnOffer(req, order)).fee),
    })
  if (order.artist && order.usualShare != null)
    rows.push({ label: 'Their own share', adminsOnly: true, text: `${order.artistShare}%` })
  if (order.madeByShop) rows.push({ label: 'Made by', text: 'The shop itself' })

  const sections = offers.length > 0 || order.madeByShop ? [{ title: 'Artist', rows }] : []
  if (!OPEN_STATUSES.includes(order.status)) return { sections }
  const stage = await readStage(req, order)
  const artistId = idOf(order.artist)
  const hadLogin = (await currentOffer(req, order))?.expiresAt
  const warnings = [
    Boolean(hadLogin && artistId && !(await artistLogin(req, artistId))) &&
      'This artist no longer has a login. Reassign the order, or upload the song for them.',
    stage === 'unassigned' && 'This order has no artist.',
    Boolean(open && !open.expiresAt) &&
      'This artist has no login, so an admin must answer for them.',
  ]
  return {
    sections,
    warnings: warnings.filter((warning) => warning !== false),
    actions: await artistActions(req, order, stage === 'offered'),
  }
}
