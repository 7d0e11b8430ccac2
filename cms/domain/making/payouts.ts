import * as z from 'zod/mini'
import { proofSchema } from '../accounts/proof.ts'
import { emailAddress } from '../values/email-address.ts'
import { labelledText } from '../values/text.ts'

export const PAYOUT_SERVICES = { paypal: 'PayPal', wise: 'Wise' }
export type PayoutService = keyof typeof PAYOUT_SERVICES

export const payoutServiceSchema = z.enum(['paypal', 'wise'], 'Choose PayPal or Wise')

export const payoutAddressSchema = z.safeExtend(proofSchema, {
  service: payoutServiceSchema,
  email: emailAddress,
  holder: labelledText('The name', 100, 'Enter the name on that account'),
})

export interface PayoutAddress {
  service: PayoutService
  email: string
  /** The name on the account, which need not be the one that the artist sings under. */
  holder: string
  changedAt: string
}

export function describeAddress({
  service,
  email,
}: {
  service: PayoutService
  email: string | null
}): string {
  return [PAYOUT_SERVICES[service], email].filter(Boolean).join(', ')
}

/** An artist who is owed something. */
export interface Payee {
  id: string
  name: string
  owed: number
  paidOut: number
  hasLogin: boolean
  address: PayoutAddress | null
  /** It changed in the last week, so the artist may not have noticed if that was someone else. */
  isAddressNew: boolean
}

/** What a run depends on for each artist, as its page showed it. */
export function payeeAsSeen({ owed, paidOut, address }: Payee): object {
  return { owed, paidOut, addressChangedAt: address?.changedAt ?? null }
}

export interface RecordedPayout {
  /** Of its line in the ledger. */
  id: string
  artistName: string
  amount: number
  currency: string
  reference: string | null
  createdAt: string
  voided: boolean
  /** These are null outside a run, and the last two once the artist's account is deleted. */
  runId: string | null
  service: PayoutService | null
  email: string | null
  holder: string | null
}

export interface PayoutRun {
  id: string
  number: number
  currency: string
  createdAt: string
  payouts: RecordedPayout[]
}

/** Whether a payout has a row in its run's file. */
export function isInFile({ voided, email }: RecordedPayout): boolean {
  return !voided && email !== null
}
