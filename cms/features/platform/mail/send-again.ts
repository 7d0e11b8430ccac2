import { and, eq, gt, isNotNull, type SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { admins } from '../../../access/rules.ts'
import { database } from '../../../adapters/database.ts'
import { queueJob } from '../../../adapters/job-queue.ts'
import { mails } from '../../../db-schema.ts'
import { endpoint, routeId } from '../../../http/endpoint.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { recordAudit } from '../audit/record-audit.ts'

const WEEK_MS = 7 * 24 * 3_600_000
const rateLimit = { name: 'send-mail-again', max: 60, minutes: 10 }

const WHY_NOT = {
  queued: 'This mail is already waiting to be sent.',
  retrying: 'The shop is still trying to send this mail, about every ten minutes.',
  sent: 'This mail has been sent, and the shop no longer has its text.',
  digest: 'This alert came with many others, so it is named in a digest instead.',
  withheld: 'This follow-up mail was held back on purpose, and is never sent later.',
  failed: 'The link in this mail has expired. Please send a new one from their page under Users.',
}

/** Of two requests at once only one finds a mail failed, so it is queued once. Gives the count. */
export function requeue(outer: PayloadRequest, which: SQL): Promise<number> {
  return inTransaction(outer, async (req) => {
    const queued = await database(req)
      .update(mails)
      .set({ status: 'queued', problem: null })
      .where(and(which, eq(mails.status, 'failed'), isNotNull(mails.letter)))
      .returning({ id: mails.id })
    for (const { id } of queued) await queueJob(req, 'send-mail', { id })
    if (queued.length > 0)
      await recordAudit(req, 'mail.send-again', `Failed mails queued again: ${queued.length}`)
    return queued.length
  })
}

export const sendAgainEndpoints = [
  endpoint({
    method: 'post',
    path: '/mails/:id/send-again',
    access: admins,
    rateLimit,
    async handle({ req }) {
      const itself = eq(mails.id, routeId(req))
      if (await requeue(req, itself)) return { message: 'The mail is waiting to be sent again.' }
      const [mail] = await database(req).select({ status: mails.status }).from(mails).where(itself)
      throw mail ? new Refusal(409, WHY_NOT[mail.status]) : new Refusal(404, 'Mail not found')
    },
  }),
  endpoint({
    method: 'post',
    path: '/mails/send-again',
    access: admins,
    rateLimit,
    async handle({ req }) {
      const weekAgo = new Date(Date.now() - WEEK_MS).toISOString()
      const queued = await requeue(req, gt(mails.createdAt, weekAgo))
      const count = queued === 1 ? '1 mail is' : `${queued} mails are`
      const message = queued
        ? `${count} waiting to be sent again.`
        : 'No failed mail of the last 7 days can be sent again.'
      return { queued, message }
    },
  }),
]
