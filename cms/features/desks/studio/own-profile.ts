import type { PayloadRequest } from 'payload'
import { idOf } from '../../../domain/values/id-of.ts'
import { Refusal } from '../../../http/refusal.ts'

export function ownProfile(req: PayloadRequest): string {
  const id = idOf(req.user?.artist)
  if (id) return id
  throw new Refusal(409, 'Your login is not linked to an artist profile. Please tell the shop.')
}
