import type { PayloadRequest } from 'payload'
import type * as z from 'zod/mini'
import {
  type changesSchema,
  formatChanges,
  type LyricRound,
  mayAskForChanges,
  UNKNOWN_LINE,
} from '../../domain/making/lyrics.ts'
import { unusedLyricsTime } from '../../domain/orders/lyrics-clock.ts'
import { LYRICS_HOURS } from '../../domain/orders/lyrics-first.ts'
import { idOf } from '../../domain/values/id-of.ts'
import type { Seen } from '../../domain/values/seen.ts'
import { Refusal } from '../../http/refusal.ts'
import type { Order } from '../../payload-types.ts'
import { setAlarms } from '../making/deadlines/alarms.ts'
import { changesReceivedMail } from '../making/lyrics/customer-mails.ts'
import { mailMaker } from '../making/lyrics/mail-maker.ts'
import { closeRound, readRounds } from '../making/lyrics/round-store.ts'
import { refuseStaleAction } from '../making/order-facts/refuse-stale-action.ts'
import { mailCustomer } from '../orders/notices/mail-customer.ts'
import { actorFor } from '../orders/record/order-access.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { withLockedOrder } from '../orders/record/order-store.ts'

const TOO_LATE = `The ${LYRICS_HOURS} hours are over, so these lyrics count as approved. Please send a message about what should change.`

const NOT_WITH_YOU = {
  owed: 'There are no lyrics to answer yet. We will write to you when they are ready.',
  changes_asked: 'You have asked for changes. We will write to you when the new lyrics are ready.',
  approved: 'These lyrics are approved already. Please send a message about what should change.',
  waived: 'This song has gone ahead, so its lyrics no longer need an answer.',
}

function refusal(message: string): Refusal {
  return new Refusal(409, message, { code: 'closed' })
}

/** Nobody answers in the customer's name. An admin has `waive-lyrics.ts` instead. */
async function roundsToAnswer(
  req: PayloadRequest,
  order: Order,
  seen: Seen | undefined,
): Promise<LyricRound[]> {
  if (idOf(order.user) !== req.user?.id && actorFor(req, order) === 'admin')
    throw new Refusal(403, 'Only the customer can answer the lyrics.')
  if (!order.approveLyrics) throw refusal('This order was placed without reading the lyrics first.')
  if (order.status === 'cancelled') throw refusal('This order is cancelled.')
  await refuseStaleAction(req, order, 'answerLyrics', seen)
  return readRounds(req, order)
}

function openRoundOf({ lyricsState }: Order, rounds: LyricRound[]): LyricRound {
  const last = rounds.at(-1)
  if (lyricsState === 'with_customer' && last) return last
  if (lyricsState === 'approved' && last?.outcome === 'lapsed') throw refusal(TOO_LATE)
  throw refusal(NOT_WITH_YOU[lyricsState && lyricsState !== 'with_customer' ? lyricsState : 'owed'])
}

/** The song may be recorded, and the artist's clock runs again. A repeat does nothing. */
export function approveLyrics(outer: PayloadRequest, id: string, seen?: Seen): Promise<Order> {
  return withLockedOrder(outer, id, async (req, before) => {
    const rounds = await roundsToAnswer(req, before, seen)
    if (before.lyricsState === 'approved') return before
    openRoundOf(before, rounds)

    const order = await closeRound(req, before, { outcome: 'approved' }, 'approved')
    const heading = 'Lyrics approved'
    await addToHistory(req, order, { type: 'lyrics-approve', summary: heading, actor: 'customer' })
    await setAlarms(req, order)
    await mailMaker(req, order, {
      kind: 'lyrics-approved',
      heading,
      paragraphs: ['The customer has approved the lyrics. Please record them as they stand.'],
    })
    return order
  })
}

/** The lyrics go back to the artist, whose clock runs again. It uses up no revision. */
export function askForLyricChanges(
  outer: PayloadRequest,
  id: string,
  { text: note, lines, seen }: z.infer<typeof changesSchema> & { seen?: Seen },
): Promise<Order> {
  return withLockedOrder(outer, id, async (req, before) => {
    const rounds = await roundsToAnswer(req, before, seen)
    if (before.lyricsState === 'changes_asked' && rounds.at(-1)?.note === note) return before
    const { text } = openRoundOf(before, rounds)
    // The timer that says so may still be on its way.
    if (unusedLyricsTime(before, Date.now()) === 0) throw refusal(TOO_LATE)
    if (!mayAskForChanges(rounds))
      throw refusal(
        'You have had your one round of changes. If something is still wrong, please send a message.',
      )
    const written = text.split('\n')
    const markedLines = [...new Set(lines)].sort((one, other) => one - other)
    if (markedLines.some((number) => !written[number - 1]?.trim()))
      throw new Refusal(400, UNKNOWN_LINE, { field: 'lines' })

    const answer = { outcome: 'changes' as const, note, markedLines }
    const order = await closeRound(req, before, answer, 'changes_asked')
    const summary = 'Changes to the lyrics requested'
    await addToHistory(req, order, { type: 'lyrics-changes', summary, actor: 'customer' })
    await setAlarms(req, order)
    const quote = formatChanges({ text, note, markedLines })
    const secondsLeft = unusedLyricsTime(order, Date.now()) / 1000
    await mailCustomer(req, order, changesReceivedMail(order, quote, secondsLeft))
    await mailMaker(req, order, {
      kind: 'lyrics-changes',
      heading: summary,
      paragraphs: ['Please send the lyrics again before you record. This is what should change:'],
      quote,
    })
    return order
  })
}
