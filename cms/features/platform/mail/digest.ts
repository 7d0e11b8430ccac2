import { and, eq, gt, inArray, isNotNull } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import type { ScheduledJob } from '../../../adapters/job-queue.ts'
import { mails } from '../../../db-schema.ts'
import { inTransaction, lockName } from '../../../http/transaction.ts'
import type { MailContent } from './mail-content.ts'
import { type NewMail, queueMail } from './queue-mail.ts'

const MINUTE_MS = 60_000
/** More alerts of one kind than this, within the minutes below, go into a digest. */
const SENT_SINGLY = 5
const FLOOD_MINUTES = 10
/** A digest goes once a minute has brought nothing new, and at the latest after this long. */
const LONGEST_WAIT_MINUTES = 15
const MAX_NAMED = 100

const minutesAgo = (minutes: number): string =>
  new Date(Date.now() - minutes * MINUTE_MS).toISOString()

/** Whether this reader has just had so many alerts of this kind that the next should wait. */
export async function isFlood(
  req: PayloadRequest,
  { to, kind }: { to: string; kind: string },
): Promise<boolean> {
  const isRecent = gt(mails.sentAt, minutesAgo(FLOOD_MINUTES))
  const recent = await database(req).$count(
    mails,
    and(eq(mails.to, to), eq(mails.kind, kind), isRecent),
  )
  return recent >= SENT_SINGLY
}

function digestMail(alerts: MailContent[]): NewMail {
  const groups = [...Map.groupBy(alerts, ({ heading }) => heading)]
  const heading = `${alerts.length} more ${alerts.length === 1 ? 'alert' : 'alerts'} about orders`
  return {
    kind: 'alert-digest',
    subject: heading,
    heading,
    paragraphs: [
      'So many came at once that they are gathered here. The history of each order has the details.',
      ...groups.map(([what, group]) => {
        const named = group.slice(0, MAX_NAMED).map(({ digestAs }) => digestAs)
        const rest = group.length > MAX_NAMED ? ` and ${group.length - MAX_NAMED} more` : ''
        return `${what} (${group.length}): ${named.join(', ')}${rest}.`
      }),
    ],
    action: { label: 'See what needs you', path: '/cms' },
  }
}

/** An alert waits for a digest with its `sentAt` set to when it was held back, and its letter kept. */
export const sendDigests: ScheduledJob = {
  name: 'send-digests',
  cron: '* * * * *',
  run: (outer) =>
    inTransaction(outer, async (req) => {
      await lockName(req, 'digests')
      const waiting = await database(req)
        .select({ id: mails.id, to: mails.to, heldAt: mails.sentAt, letter: mails.letter })
        .from(mails)
        .where(and(eq(mails.status, 'digest'), isNotNull(mails.letter)))
        .orderBy(mails.createdAt)

      for (const [to, alerts] of Map.groupBy(waiting, (alert) => alert.to)) {
        const ages = alerts.map(({ heldAt }) => (Date.now() - Date.parse(heldAt ?? '')) / MINUTE_MS)
        if (ages.some((age) => age < 1) && ages.every((age) => age < LONGEST_WAIT_MINUTES)) continue
        await queueMail(req, to, digestMail(alerts.map(({ letter }) => letter as MailContent)))
        const ids = alerts.map(({ id }) => id)
        await database(req).update(mails).set({ letter: null }).where(inArray(mails.id, ids))
      }
    }),
}
