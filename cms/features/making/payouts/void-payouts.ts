import type { SQL } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import * as z from 'zod/mini'
import { formatDate } from '../../../domain/values/moment.ts'
import { formatMoney } from '../../../domain/values/money.ts'
import { labelledText } from '../../../domain/values/text.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { recordAudit } from '../../platform/audit/record-audit.ts'
import { queueMail } from '../../platform/mail/queue-mail.ts'
import { shopTimeZone } from '../../platform/shop-settings/read-shop-settings.ts'
import { artistLogin } from '../../site/artists/artist-store.ts'
import { addLine, lockPayouts } from '../earnings/ledger.ts'
import { findPayouts, VOIDS } from './read-payouts.ts'

export const voidSchema = z.object({
  reason: labelledText('The reason', 200, 'Give a reason. The artist sees it.'),
})

/** The payouts stay in the ledger, and each gets a line that undoes it. Safe to repeat. */
export function voidPayouts(
  outer: PayloadRequest,
  which: SQL,
  reason: string,
): Promise<{ voided: number }> {
  return inTransaction(outer, async (req) => {
    await lockPayouts(req)
    const found = await findPayouts(req, which)
    if (found.length === 0) throw new Refusal(404, 'There is no such payout.')
    const standing = found.filter(({ voided }) => !voided)
    const timeZone = (await shopTimeZone(req)) ?? 'UTC'
    for (const { id, artistId: artist, artistName, amount, currency, createdAt } of standing) {
      const money = formatMoney(amount, currency)
      await addLine(req, {
        artist,
        kind: 'void',
        amount,
        currency,
        reference: reason,
        requestId: VOIDS + id,
      })
      await recordAudit(req, 'payout.void', `Payout of ${money} voided: ${artistName}`)
      const login = await artistLogin(req, artist)
      if (!login) continue
      await queueMail(req, login.email, {
        kind: 'payout-voided',
        subject: `Your payout of ${money} was voided`,
        heading: 'A correction to your earnings',
        paragraphs: [
          `The payout of ${money} that we recorded on ${formatDate(createdAt, timeZone)} no longer counts as paid, and the amount is back in your balance. If it has reached you after all, please tell us.`,
        ],
        quote: reason,
        action: { label: 'See your earnings', path: '/studio?view=earnings' },
      })
    }
    return { voided: standing.length }
  })
}
