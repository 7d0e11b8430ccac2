import type { PayloadRequest } from 'payload'
import { APPLICATION_LIMITS } from '../../../domain/artists/application.ts'
import {
  type InvitationResult,
  MAX_INVITATIONS,
  nameFromAddress,
  readPastedAddresses,
} from '../../../domain/artists/pasted-addresses.ts'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction } from '../../../http/transaction.ts'
import { findUser } from '../../accounts/login/user-store.ts'
import { admitArtist } from './admit-artist.ts'

type Outcome = Pick<InvitationResult, 'outcome' | 'message' | 'artistId'>

const NOT_AN_ADDRESS =
  'This is not an address. Write it as ana@example.com or Ana <ana@example.com>.'

function without(outcome: Outcome['outcome'], message: string): Outcome {
  return { outcome, message, artistId: null }
}

async function inviteOne(
  outer: PayloadRequest,
  email: string,
  typed: string | null,
): Promise<Outcome> {
  try {
    const { artistId, isNew, message } = await inTransaction(outer, async (req) => {
      const whole =
        typed ?? (await findUser(req, 'email', email))?.fullName ?? nameFromAddress(email)
      const name = [...whole].slice(0, APPLICATION_LIMITS.name).join('')
      return admitArtist(req, email, { name })
    })
    return { outcome: isNew ? 'invited' : 'already', message, artistId }
  } catch (error) {
    if (error instanceof Refusal) return without('refused', error.message)
    outer.payload.logger.error({ err: error }, 'An artist could not be invited')
    return without('failed', 'Something went wrong on our side. Please try this one again.')
  }
}

/** Each has its own transaction, so one that fails holds back no other. Sending again is safe. */
export async function inviteMany(req: PayloadRequest, text: string): Promise<InvitationResult[]> {
  const pasted = readPastedAddresses(text)
  const field = 'addresses'
  if (pasted.length === 0) throw new Refusal(400, 'Please paste at least one address.', { field })
  const { size } = new Set(pasted.flatMap(({ email }) => email ?? []))
  if (size > MAX_INVITATIONS) {
    const message = `This list has ${size} addresses. Please invite up to ${MAX_INVITATIONS} at a time.`
    throw new Refusal(400, message, { field })
  }

  const results: InvitationResult[] = []
  for (const { typed, email } of pasted) {
    const named = pasted.find((other) => other.email === email && other.name)
    const outcome = !email
      ? without('invalid', NOT_AN_ADDRESS)
      : results.some((earlier) => earlier.email === email)
        ? without('duplicate', 'It is higher up in this list too.')
        : await inviteOne(req, email, named?.name ?? null)
    results.push({ typed, email, ...outcome })
  }
  return results
}
