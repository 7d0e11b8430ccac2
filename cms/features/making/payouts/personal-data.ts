import { eq } from '@payloadcms/db-postgres/drizzle'
import { database } from '../../../adapters/database.ts'
import type { PersonalData } from '../../../http/personal-data.ts'
import { readAddress } from './addresses.ts'
import { findPayouts } from './read-payouts.ts'
import { runPayouts } from './tables.ts'

/** The address goes with the account's row. The amounts stay, as the shop's books. */
export const payoutsData: PersonalData = {
  async collect(req, user) {
    const payoutAddress = await readAddress(req, user.id)
    if (!payoutAddress) return {}
    const payouts = await findPayouts(req, eq(runPayouts.userId, user.id))
    return {
      payoutAddress,
      payouts: payouts.map(({ createdAt, amount, voided, service, email, holder }) => ({
        createdAt,
        amount,
        voided,
        service,
        email,
        holder,
      })),
    }
  },
  async erase(req, user) {
    await database(req)
      .update(runPayouts)
      .set({ userId: null, email: null, holder: null })
      .where(eq(runPayouts.userId, user.id))
  },
}
