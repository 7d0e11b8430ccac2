import { and, desc, eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { mails } from '../../../db-schema.ts'
import { GIFT_LIMITS, type GiftMailing, type Sharing } from '../../../domain/giving/gift.ts'
import type { Order } from '../../../payload-types.ts'
import type { GiftRow } from './gifts-table.ts'

function problemOf(gift: GiftRow, lastStatus?: string): GiftMailing['problem'] {
  if (!gift.mailedAt) return null
  if (lastStatus === 'failed') return 'failed'
  return gift.mailedLinkClosed ? 'link-closed' : null
}

/** The mail of the link, as the outbox knows it. The limit keeps anyone from being flooded. */
export async function readMailing(
  req: PayloadRequest,
  order: Order,
  gift: GiftRow | undefined,
): Promise<Pick<Sharing, 'mail' | 'mailsLeft'>> {
  const earlier = await database(req)
    .select({ status: mails.status })
    .from(mails)
    .where(and(eq(mails.order, order.id), eq(mails.kind, 'gift')))
    .orderBy(desc(mails.createdAt))
  const mailsLeft = Math.max(0, GIFT_LIMITS.mails - earlier.length)
  if (!gift?.mailAddress) return { mail: null, mailsLeft }
  const mail = {
    name: gift.mailName ?? '',
    email: gift.mailAddress,
    sentAt: gift.mailedAt?.toISOString() ?? null,
    problem: problemOf(gift, earlier[0]?.status),
  }
  return { mail, mailsLeft }
}
