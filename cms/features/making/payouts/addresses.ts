import { eq } from '@payloadcms/db-postgres/drizzle'
import type { PayloadRequest } from 'payload'
import type * as z from 'zod/mini'
import { database } from '../../../adapters/database.ts'
import {
  PAYOUT_SERVICES,
  type PayoutAddress,
  type payoutAddressSchema,
} from '../../../domain/making/payouts.ts'
import { mailSecurityNotice } from '../../accounts/login/security-notice.ts'
import { withProof } from '../../accounts/login/with-proof.ts'
import { payoutAddresses } from './tables.ts'

export const addressColumns = {
  service: payoutAddresses.service,
  email: payoutAddresses.email,
  holder: payoutAddresses.holder,
  changedAt: payoutAddresses.changedAt,
}

export async function readAddress(
  req: PayloadRequest,
  userId: string,
): Promise<PayoutAddress | null> {
  const [address] = await database(req)
    .select(addressColumns)
    .from(payoutAddresses)
    .where(eq(payoutAddresses.userId, userId))
  return address ?? null
}

export async function storeAddress(
  req: PayloadRequest,
  userId: string,
  address: PayoutAddress,
): Promise<void> {
  await database(req)
    .insert(payoutAddresses)
    .values({ ...address, userId })
    .onConflictDoUpdate({ target: payoutAddresses.userId, set: address })
}

/** Whoever can change this takes the artist's pay, so it needs a proof and is mailed to them. */
export function saveAddress(
  outer: PayloadRequest,
  { currentPassword, code, ...wanted }: z.infer<typeof payoutAddressSchema>,
): Promise<PayoutAddress> {
  return withProof(outer, { currentPassword, code }, async (req, user) => {
    const { service, email, holder } = wanted
    const before = await readAddress(req, user.id)
    if (before?.service === service && before.email === email && before.holder === holder)
      return before

    const address = { ...wanted, changedAt: new Date().toISOString() }
    await storeAddress(req, user.id, address)
    await mailSecurityNotice(req, user.email, {
      kind: 'payout-address',
      subject: `Your payout address was ${before ? 'changed' : 'saved'}`,
      text: `From now on we pay you at ${PAYOUT_SERVICES[service]}, to ${email} in the name of ${holder}.`,
    })
    return address
  })
}
