import type { PayloadRequest } from 'payload'
import type * as z from 'zod/mini'
import {
  briefWords,
  type BriefWords,
  changedParts,
  changesBetween,
  type correctionSchema,
  correctionWindow,
} from '../../domain/brief/brief-correction.ts'
import { WISH_LABELS, wishText } from '../../domain/brief/wish-rows.ts'
import type { Names } from '../../domain/catalogue/song-options.ts'
import { hasWishes, NO_WISHES, UNKNOWN_MOOD } from '../../domain/orders/wishes.ts'
import { idOf } from '../../domain/values/id-of.ts'
import { Refusal } from '../../http/refusal.ts'
import { changedElsewhere, refuseStale } from '../../http/refuse-stale.ts'
import type { Order } from '../../payload-types.ts'
import { requireRecording } from '../accounts/name-recordings/recording-store.ts'
import { addCorrection } from '../making/brief/corrections-table.ts'
import { moodsFor } from '../making/brief/order-moods.ts'
import { mailArtist, studioPath } from '../orders/notices/mail-artist.ts'
import { deskActorFor } from '../orders/record/order-access.ts'
import { addToHistory } from '../orders/record/order-history.ts'
import { changeOrder, withLockedOrder } from '../orders/record/order-store.ts'
import { recordAudit } from '../platform/audit/record-audit.ts'

const CLOSED =
  'The brief can no longer be corrected. Please send your artist a message, or ask for a revision once the song is delivered.'

const DELIVERED =
  'The brief can no longer be corrected, because the song has been delivered. Please send your artist a message, or ask for a revision.'

/** The words themselves stay in the studio, which closes if the order leaves the artist. */
async function tellArtist(req: PayloadRequest, order: Order, parts: string): Promise<void> {
  const lyrics =
    order.lyricsState === 'with_customer' || order.lyricsState === 'approved'
      ? ['The lyrics were sent before this correction. If they no longer fit, send them again.']
      : []
  await mailArtist(req, order, {
    kind: 'brief-corrected',
    subject: `The brief of order ${order.number} was corrected`,
    heading: 'The brief was corrected',
    paragraphs: [
      `Changed: ${parts}.`,
      'Your studio shows the old and the new words together.',
      ...lyrics,
    ],
    action: { label: 'See what changed', path: studioPath(order) },
  })
}

function explainConflict(order: Order, field: keyof BriefWords, moods: Names): string {
  if (field === 'recipientName' || field === 'story' || field === 'keyMoments')
    return changedElsewhere(order[field] ?? '')
  // A recording has no words to quote.
  const isSound = field === 'recordingId' && order.wishes?.recordingId
  return `${WISH_LABELS[field]}: ${changedElsewhere(isSound ? undefined : wishText(order.wishes, field, moods))}`
}

/** The customer, or the shop for them, mends the brief. A part that is left out stays as it is. */
export function correctBrief(
  outer: PayloadRequest,
  orderId: string,
  { seen, wishChanges, ...correction }: z.infer<typeof correctionSchema>,
): Promise<Order> {
  return withLockedOrder(outer, orderId, async (req, order) => {
    const actor = deskActorFor(req, order)
    const now = new Date()
    if (!correctionWindow(order, now).open)
      throw new Refusal(409, order.status === 'completed' ? DELIVERED : CLOSED, { code: 'closed' })

    const { recipientName, story, keyMoments, wishes: whole } = { ...order, ...correction }
    const wishes = { ...NO_WISHES, ...whole, ...wishChanges }
    const moods = await moodsFor(req, order)
    if (wishes.mood && !Object.hasOwn(moods, wishes.mood))
      throw new Refusal(400, UNKNOWN_MOOD, { field: 'mood' })
    const words = {
      recipientName,
      story,
      keyMoments: keyMoments || null,
      wishes: hasWishes(wishes) ? wishes : null,
      moodName: moods[wishes.mood] ?? null,
    }
    refuseStale(seen, briefWords(order), {
      wanted: briefWords(words),
      explain: (field) => explainConflict(order, field, moods),
    })
    const changes = changesBetween(order, words, moods)
    if (changes.length === 0) return order
    await requireRecording(req, idOf(order.user) ?? '', words.wishes?.recordingId)

    const corrected = await changeOrder(req, order, words)
    await addCorrection(req, corrected, changes, now)
    const summary = `Brief corrected: ${changedParts(changes)}`
    await addToHistory(req, order, { type: 'correct', summary, actor })
    if (actor === 'admin')
      await recordAudit(req, 'order.correct', `${summary}: order ${order.number}`)
    await tellArtist(req, corrected, changedParts(changes))
    return corrected
  })
}
