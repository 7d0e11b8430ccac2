import { and, desc, eq, ne } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { orders } from '../../../db-schema.ts'
import {
  type MailChoices,
  REMINDER_FIELDS,
  REMINDER_KINDS,
  type ReminderChoice,
  type ReminderKind,
} from '../../../domain/giving/follow-ups.ts'
import { reminderTime, songDay } from '../../../domain/giving/next-year.ts'
import { workingTitle } from '../../../domain/making/song-title.ts'
import { briefOf } from '../../../domain/orders/draft-request.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction } from '../../../http/transaction.ts'
import type { Order } from '../../../payload-types.ts'
import { findDraft, lockDrafts, readDrafts, writeDraft } from '../../accounts/drafts/draft-store.ts'
import { draftIdOf } from '../../accounts/drafts/ordered-drafts.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { gifts } from '../gifts/gifts-table.ts'
import {
  followUpsOf,
  giveConsent,
  isStopped,
  readRecords,
  type Reminder,
  unsubscribedAt,
  withdrawConsent,
} from './consents.ts'
import { type AboutSong, offerFor, type Policy, readPolicy } from './offer.ts'
import { reasonToSpare } from './reason-to-spare.ts'

/** Beside these, every reminder that was asked for is listed. */
const MOST_OFFERED = 10

/** It gives no reason, which may be a memorial. */
const HELD_BACK = 'We are holding it back for now, so please do not count on it.'

interface Candidate {
  songId: string
  song: AboutSong & { recipientName: string }
  day?: string
  kinds: ReminderKind[]
}

/** The songs that a reminder could still be sent about: unfinished ones first, then the newest. */
async function candidates(
  req: PayloadRequest,
  userId: string,
  { weeks }: Policy,
): Promise<Candidate[]> {
  const rows = await database(req)
    .select({ order: orders, gift: gifts })
    .from(orders)
    .leftJoin(gifts, eq(gifts.orderId, orders.id))
    .where(and(eq(orders.user, userId), ne(orders.status, 'cancelled')))
    .orderBy(desc(orders.createdAt))
  const shopZone = (await shopTimeZone(req)) ?? 'UTC'
  const drafts = (await readDrafts(req, userId)).filter(({ recipientName }) => recipientName.trim())
  const ordered = rows.flatMap(({ order: row, gift }): Candidate | [] => {
    const song = row as Order
    const songId = draftIdOf(song)
    if (drafts.some(({ id }) => id === songId)) return []
    if (!song.paidAt) return { songId, song, kinds: REMINDER_KINDS }
    const timeZone = song.timeZone ?? shopZone
    const day = songDay(song, timeZone, gift)?.day
    const isOver = day && reminderTime(day, weeks, timeZone) < new Date()
    return isOver ? [] : { songId, song, day, kinds: ['next-year'] }
  })
  return [
    ...drafts.map((draft) => ({ songId: draft.id, song: briefOf(draft), kinds: REMINDER_KINDS })),
    ...ordered,
  ]
}

async function listReminders(req: PayloadRequest, userId: string): Promise<ReminderChoice[]> {
  const policy = await readPolicy(req)
  const known = await followUpsOf(req, userId)
  const stoppedAt = await unsubscribedAt(req, userId)
  const isSpared = await reasonToSpare(req, userId, policy)
  const all = (await candidates(req, userId, policy)).flatMap(({ songId, song, day, kinds }) => {
    // What was asked for can be withdrawn, even while staff have that mail switched off.
    const offer = offerFor(song, { ...policy, switchedOff: [] }, day)
    const title = workingTitle({ ...song, theme: { quiet: false } })
    return kinds.flatMap((kind) => {
      const row = known.find((each) => each.kind === kind && each.songId === songId)
      const wording = offer[kind]
      if (!wording || row?.queuedAt || row?.whyNot) return []
      const isHeld = isSpared || policy.switchedOff.includes(kind)
      if (!row && isHeld) return []
      const promise = isHeld ? `${wording.promise} ${HELD_BACK}` : wording.promise
      const wanted = Boolean(row?.consentedAt && !isStopped(row, stoppedAt))
      return { choice: { kind, songId, title, ...wording, promise, wanted }, isKnown: Boolean(row) }
    })
  })
  return all.filter(({ isKnown }, at) => isKnown || at < MOST_OFFERED).map(({ choice }) => choice)
}

export async function readMailChoices(req: PayloadRequest, userId: string): Promise<MailChoices> {
  return {
    subscribed: !(await unsubscribedAt(req, userId)),
    reminders: await listReminders(req, userId),
    records: await readRecords(req, userId),
  }
}

/** From the account page. The draft's box follows, or its next save would undo this. */
export function chooseReminder(
  outer: PayloadRequest,
  reminder: Reminder,
  wanted: boolean,
): Promise<void> {
  const { userId, kind, songId } = reminder
  return inTransaction(outer, async (req) => {
    await lockDrafts(req, userId)
    if (wanted) {
      const choices = await listReminders(req, userId)
      const choice = choices.find((each) => each.kind === kind && each.songId === songId)
      if (!choice) throw new Refusal(409, 'This reminder can no longer be asked for.')
      if (!choice.wanted) await giveConsent(req, reminder, choice, 'account')
    } else await withdrawConsent(req, reminder, 'account')

    const draft = (await findDraft(req, userId, songId))?.draft
    if (!draft) return
    const ticked = { [REMINDER_FIELDS[kind]]: wanted, editedAt: draft.editedAt + 1 }
    await writeDraft(req, userId, { ...draft, ...ticked })
  })
}
