import type { PayloadRequest } from 'payload'
import { listedPoints } from '../../../domain/brief/lyrics-check.ts'
import type { TicketAction, TicketField, TicketRow } from '../../../domain/desks/order-ticket.ts'
import {
  awaitsLyrics,
  formatChanges,
  formatTimeLeft,
  type LyricRound,
  LYRICS_STATE_LABELS,
  OUTCOME_LABELS,
} from '../../../domain/making/lyrics.ts'
import {
  artistDueAt,
  readingEndsAt,
  unusedLyricsTime,
} from '../../../domain/orders/lyrics-clock.ts'
import { isLate, OPEN_STATUSES } from '../../../domain/orders/order-moves.ts'
import type { Order } from '../../../payload-types.ts'
import { objectionToLyrics } from '../../making/lyrics/may-send.ts'
import { readRounds } from '../../making/lyrics/round-store.ts'
import { seenFor } from '../../making/order-facts/refuse-stale-action.ts'
import type { TicketPart } from './ticket-part.ts'

const VOUCH: TicketField = {
  name: 'ticked',
  label: 'If they differ from the must-say and never-say lists',
  kind: 'choice',
  options: { '': 'Tell me first', all: 'Send them anyway: I have checked' },
  optional: true,
}

function roundRows(round: LyricRound): TicketRow[] {
  const { number, text, sentAt, outcome, closedAt } = round
  const asked = outcome === 'changes' ? `\n${formatChanges(round)}` : ''
  return [
    { label: `Version ${number} sent`, time: sentAt },
    { label: `Version ${number}`, text },
    {
      label: `End of version ${number}`,
      time: closedAt,
      text: outcome && OUTCOME_LABELS[outcome] + asked,
    },
  ]
}

async function sendAction(req: PayloadRequest, order: Order): Promise<TicketAction> {
  const left = formatTimeLeft(unusedLyricsTime(order, Date.now()) / 1000)
  return {
    label: 'Send lyrics',
    path: `/api/orders/${order.id}/lyrics`,
    body: { seen: await seenFor(req, order, 'sendLyrics') },
    warning: `The customer is mailed, and has ${left} to answer.${order.lyricsState ? ' These take the place of the earlier lyrics.' : ''}`,
    fields: [
      { name: 'text', label: 'Lyrics', kind: 'paragraph' },
      ...(listedPoints(order.wishes).length > 0 ? [VOUCH] : []),
    ],
    primary: order.madeByShop && awaitsLyrics(order) && !order.lyricsSentAt,
    done: 'The lyrics are with the customer',
  }
}

async function waiveAction(req: PayloadRequest, order: Order): Promise<TicketAction> {
  return {
    label: 'Record without approval',
    path: `/api/orders/${order.id}/lyrics/waive`,
    body: { seen: await seenFor(req, order, 'waiveLyrics') },
    warning:
      'The artist can then upload the song, although the customer has not approved its lyrics.',
    fields: [
      {
        name: 'reason',
        label: 'Reason',
        kind: 'paragraph',
        hint: 'The customer gets these words.',
      },
    ],
    done: 'The song can be recorded',
  }
}

/** For an order with lyrics first: each version, the two clocks, and what an admin can do. */
export async function lyricsPart(req: PayloadRequest, order: Order): Promise<TicketPart> {
  if (!order.approveLyrics) return {}
  const now = new Date()
  const isOpen = OPEN_STATUSES.includes(order.status)
  const waits = isOpen && awaitsLyrics(order)
  const runs = isOpen && !order.deliveredAt && !order.lyricsSentAt
  const deadline = runs ? artistDueAt(order, now.getTime()) : null
  const state = order.lyricsState ? LYRICS_STATE_LABELS[order.lyricsState] : 'None to approve'
  const rows: TicketRow[] = [
    {
      label: 'Lyrics',
      text: waits && !order.lyricsState ? 'Still to be sent' : state,
      strong: waits,
    },
    { label: 'Count as approved', time: readingEndsAt(order) },
    { label: 'Artist’s deadline', time: deadline },
    ...(await readRounds(req, order)).toReversed().flatMap(roundRows),
  ]
  const isBehind = deadline && new Date(deadline) < now && !isLate(order, now)
  return {
    sections: [{ title: 'Lyrics before recording', wide: true, rows }],
    warnings: isBehind
      ? ['The artist’s own deadline has passed, though the due date has not.']
      : [],
    actions: [
      ...((await objectionToLyrics(req, order)) ? [] : [await sendAction(req, order)]),
      ...(waits ? [await waiveAction(req, order)] : []),
    ],
  }
}
