import { eq, inArray } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { mails, orders } from '../../../db-schema.ts'
import type { FollowUpSheet } from '../../../domain/giving/follow-ups.ts'
import { MAIL_STATUS_LABELS, type MailFate } from '../../../domain/values/mail-status.ts'
import { draftIdOf } from '../../accounts/drafts/ordered-drafts.ts'
import { followUpsOf, isStopped, readRecords, unsubscribedAt } from './consents.ts'
import { obstacleTo } from './judge.ts'
import { readPolicy } from './offer.ts'
import type { FollowUp } from './tables.ts'

async function stateOf(
  req: PayloadRequest,
  followUp: FollowUp,
  stoppedAt: Date | null,
  mail?: MailFate,
): Promise<string> {
  if (mail) return [MAIL_STATUS_LABELS[mail.status], mail.problem].filter(Boolean).join(': ')
  if (followUp.queuedAt) return 'No longer in the mail log'
  if (followUp.whyNot) return `Not sent: ${followUp.whyNot}`
  if (!followUp.lookAt) return 'Withdrawn'
  if (isStopped(followUp, stoppedAt)) return 'Stopped by unsubscribing'
  const obstacle = await obstacleTo(req, followUp, await readPolicy(req))
  return obstacle ? `As things stand, it will not be sent: ${obstacle}` : 'Waiting for its time'
}

/** For support. It names no draft's recipient, since nobody but its writer reads a draft. */
export async function readFollowUpSheet(
  req: PayloadRequest,
  userId: string,
): Promise<FollowUpSheet> {
  const all = await followUpsOf(req, userId)
  const stoppedAt = await unsubscribedAt(req, userId)
  const mailIds = all.flatMap(({ mailId }) => mailId ?? [])
  const fates = await database(req)
    .select({ id: mails.id, status: mails.status, problem: mails.problem })
    .from(mails)
    .where(inArray(mails.id, mailIds))
  const placed = await database(req)
    .select({ id: orders.id, draftId: orders.draftId, number: orders.number })
    .from(orders)
    .where(eq(orders.user, userId))
    .orderBy(orders.createdAt)
  const listed: FollowUpSheet['mails'] = []
  for (const followUp of all) {
    const { id, kind, songId, mailId } = followUp
    const order = placed.findLast((each) => [each.id, draftIdOf(each)].includes(songId))
    const mail = fates.find((each) => each.id === mailId)
    const about = order ? `Order ${order.number}` : 'A song that is not ordered'
    listed.push({ id, kind, about, state: await stateOf(req, followUp, stoppedAt, mail) })
  }
  return {
    unsubscribedAt: stoppedAt?.toJSON() ?? null,
    mails: listed,
    records: await readRecords(req, userId),
  }
}
