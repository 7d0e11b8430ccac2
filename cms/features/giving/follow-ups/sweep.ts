import { and, eq, isNotNull, isNull, lte } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { DAY_MS } from '../../../domain/values/plain-days.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { lockUser } from '../../accounts/login/user-store.ts'
import { queueMail } from '../../platform/mail/queue-mail.ts'
import { judge } from './judge.ts'
import { type Policy, readPolicy } from './offer.ts'
import { enrolPlayedGifts } from './plan-review-request.ts'
import { type FollowUp, followUps } from './tables.ts'

const BATCH = 200
const LONGEST_RUN_MS = 4 * 60_000
/** A date can be brought forward, so even a distant one is looked at this often. */
const LONGEST_WAIT_MS = 3 * DAY_MS
const RETRY_MS = 3_600_000

/** False if another process has decided it, or the customer has withdrawn it, in the meantime. */
async function changeIfOpen(
  req: PayloadRequest,
  { id }: FollowUp,
  changes: Partial<FollowUp>,
): Promise<boolean> {
  const changed = await database(req)
    .update(followUps)
    .set(changes)
    .where(and(eq(followUps.id, id), isNotNull(followUps.lookAt), isNull(followUps.queuedAt)))
    .returning({ id: followUps.id })
  return changed.length > 0
}

async function decide(outer: PayloadRequest, followUp: FollowUp, policy: Policy): Promise<unknown> {
  const verdict = await judge(outer, followUp, policy)
  if ('whyNot' in verdict) return changeIfOpen(outer, followUp, { ...verdict, lookAt: null })
  if ('waitUntil' in verdict) {
    const next = Math.min(Date.now() + LONGEST_WAIT_MS, verdict.waitUntil?.getTime() ?? Infinity)
    return changeIfOpen(outer, followUp, { lookAt: new Date(next) })
  }
  return inTransaction(outer, async (req) => {
    // The lock keeps a deletion of the account from missing this mail.
    if (!(await lockUser(req, followUp.userId))) return
    if (!(await changeIfOpen(req, followUp, { lookAt: null, queuedAt: new Date() }))) return
    const mailId = await queueMail(req, verdict.to, verdict.mail)
    await database(req).update(followUps).set({ mailId }).where(eq(followUps.id, followUp.id))
  })
}

/** It also runs for a mail that is switched off, and drops what falls due, so no backlog forms. */
export const sendFollowUps: ScheduledJob = {
  name: 'send-follow-ups',
  cron: '*/5 * * * *',
  async run(req) {
    const until = Date.now() + LONGEST_RUN_MS
    await enrolPlayedGifts(req)
    while (Date.now() < until) {
      const due = await database(req)
        .select()
        .from(followUps)
        .where(lte(followUps.lookAt, new Date()))
        .orderBy(followUps.lookAt)
        .limit(BATCH)
      if (due.length === 0) return
      const policy = await readPolicy(req)
      for (const followUp of due) {
        await decide(req, followUp, policy).catch((err: unknown) => {
          req.payload.logger.error({ err, id: followUp.id }, 'A follow-up could not be decided')
          return changeIfOpen(req, followUp, { lookAt: new Date(Date.now() + RETRY_MS) })
        })
      }
    }
  },
}
