import { and, eq, isNotNull, isNull } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import { database } from '../../../adapters/database.ts'
import { mails } from '../../../db-schema.ts'
import { cleanInput } from '../../../http/clean-input.ts'
import { partsOf } from '../../../http/feature.ts'
import type { NewMail } from './queue-mail.ts'

const INTERRUPTED = 'The shop was interrupted while sending it, so it may have arrived.'

/**
 * Asks whether a follow-up is still wanted, and gives it as it would be written now. It is also
 * claimed, by setting `sentAt`: after a crash it is better lost than sent twice.
 */
export async function clearFollowUp(
  req: PayloadRequest,
  { id, sentAt }: { id: string; sentAt: string | null },
  followUp: string,
): Promise<{ to: string; mail: NewMail } | null> {
  const isUnsent = and(eq(mails.id, id), isNotNull(mails.letter))
  async function withhold(problem: string): Promise<null> {
    await database(req)
      .update(mails)
      .set({ status: 'withheld', problem, letter: null })
      .where(isUnsent)
    return null
  }

  if (sentAt) return withhold(INTERRUPTED)
  const [lastLook] = partsOf(req.payload, 'lastLook')
  const verdict = await lastLook!(req, followUp)
  if ('whyNot' in verdict) return withhold(verdict.whyNot)
  const claimed = await database(req)
    .update(mails)
    .set({ to: verdict.to, sentAt: new Date().toISOString() })
    .where(and(isUnsent, isNull(mails.sentAt)))
    .returning({ id: mails.id })
  if (claimed.length === 0) return withhold(INTERRUPTED)
  return { to: verdict.to, mail: cleanInput(verdict.mail as NewMail) }
}
