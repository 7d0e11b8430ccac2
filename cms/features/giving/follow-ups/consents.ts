import { and, desc, eq, isNull } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import {
  type ConsentPlace,
  type ConsentRecord,
  REMINDER_FIELDS,
  REMINDER_KINDS,
  type ReminderKind,
  type ReminderWording,
} from '../../../domain/giving/follow-ups.ts'
import { DAY_MS } from '../../../domain/values/plain-days.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { lockDrafts } from '../../accounts/drafts/draft-store.ts'
import { findUser } from '../../accounts/login/user-store.ts'
import { type AboutSong, offerFor, readPolicy } from './offer.ts'
import { type FollowUp, followUps, mailConsents, unsubscribed } from './tables.ts'

const RECORDS_SHOWN = 50

export interface Reminder {
  userId: string
  kind: ReminderKind
  songId: string
}

export function inOneLine({ label, promise }: ReminderWording): string {
  return `${label}. ${promise}`
}

export function followUpsOf(req: PayloadRequest, userId: string): Promise<FollowUp[]> {
  return database(req).select().from(followUps).where(eq(followUps.userId, userId))
}

export async function unsubscribedAt(req: PayloadRequest, userId: string): Promise<Date | null> {
  const [row] = await database(req)
    .select()
    .from(unsubscribed)
    .where(eq(unsubscribed.userId, userId))
  return row?.at ?? null
}

/** Unsubscribing stops all that was asked for until then. A box that is ticked later still counts. */
export function isStopped({ consentedAt }: FollowUp, stoppedAt: Date | null): boolean {
  return stoppedAt !== null && (consentedAt === null || consentedAt <= stoppedAt)
}

export async function readRecords(req: PayloadRequest, userId: string): Promise<ConsentRecord[]> {
  const { at, change, kind, wording, place } = mailConsents
  const rows = await database(req)
    .select({ at, change, kind, wording, place })
    .from(mailConsents)
    .where(eq(mailConsents.userId, userId))
    .orderBy(desc(mailConsents.id))
    .limit(RECORDS_SHOWN)
  return rows.map((row) => ({ ...row, at: row.at.toJSON() }))
}

/** Call it under `lockDrafts`, as `withdrawConsent`. A mail that has gone is not sent again. */
export async function giveConsent(
  req: PayloadRequest,
  reminder: Reminder,
  wording: ReminderWording,
  place: ConsentPlace,
): Promise<void> {
  const at = new Date()
  const asked = { consentedAt: at, lookAt: new Date(at.getTime() + DAY_MS), whyNot: null }
  const changed = await database(req)
    .insert(followUps)
    .values({ ...reminder, ...asked })
    .onConflictDoUpdate({
      target: [followUps.userId, followUps.kind, followUps.songId],
      set: asked,
      setWhere: isNull(followUps.queuedAt),
    })
    .returning({ id: followUps.id })
  if (changed.length === 0) return
  await database(req)
    .insert(mailConsents)
    .values({ ...reminder, at, change: 'given', wording: inOneLine(wording), place })
}

/** The record repeats the words that were agreed to. */
export async function withdrawConsent(
  req: PayloadRequest,
  { userId, kind, songId }: Reminder,
  place: ConsentPlace,
): Promise<void> {
  const [last] = await database(req)
    .select()
    .from(mailConsents)
    .where(
      and(
        eq(mailConsents.userId, userId),
        eq(mailConsents.kind, kind),
        eq(mailConsents.songId, songId),
      ),
    )
    .orderBy(desc(mailConsents.id))
    .limit(1)
  if (last?.change !== 'given') return
  await database(req)
    .update(followUps)
    .set({ consentedAt: null, lookAt: null })
    .where(
      and(eq(followUps.userId, userId), eq(followUps.kind, kind), eq(followUps.songId, songId)),
    )
  await database(req)
    .insert(mailConsents)
    .values({ userId, kind, songId, change: 'withdrawn', wording: last.wording, place })
}

type Ticks = Partial<Record<(typeof REMINDER_FIELDS)[ReminderKind], boolean | null>>

/** Brings the consents into line with the boxes of a draft or a checkout. Untouched boxes cost no query. */
export async function followTicks(
  outer: PayloadRequest,
  userId: string,
  song: AboutSong & Ticks & { id: string },
  place: ConsentPlace,
): Promise<void> {
  const touched = REMINDER_KINDS.filter((kind) => song[REMINDER_FIELDS[kind]] != null)
  if (touched.length === 0) return
  await inTransaction(outer, async (req) => {
    await lockDrafts(req, userId)
    const known = (await followUpsOf(req, userId)).filter(({ songId }) => songId === song.id)
    // Unsubscribing empties a draft's boxes, so a tick in one is new. A checkout's may be from an old tab.
    const stoppedAt = place === 'builder' ? await unsubscribedAt(req, userId) : null
    for (const kind of touched) {
      const reminder = { userId, kind, songId: song.id }
      const isWanted = song[REMINDER_FIELDS[kind]]
      const given = known.find((row) => row.kind === kind && row.consentedAt)
      if (isWanted ? given && !isStopped(given, stoppedAt) : !given) continue
      if (!isWanted) {
        await withdrawConsent(req, reminder, place)
        continue
      }
      // Anyone can sign up with another's address. Confirming it brings the draft here again.
      if (!(await findUser(req, 'id', userId))?.confirmed) return
      const wording = offerFor(song, await readPolicy(req))[kind]
      if (wording) await giveConsent(req, reminder, wording, place)
    }
  })
}
