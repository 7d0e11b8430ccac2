import type { PayloadRequest } from 'payload'
import { Refusal } from '../../../http/refusal.ts'
import { inTransaction, lockRow } from '../../../http/transaction.ts'

/** Changes the photo on the site and in a pending draft, and publishes nothing else of the draft. */
export function setPhoto(outer: PayloadRequest, id: string, photo: string): Promise<void> {
  return inTransaction(outer, async (req) => {
    if (!(await lockRow(req, 'artists', id))) throw new Refusal(404, 'Artist not found')
    if (!(await lockRow(req, 'photos', photo))) throw new Refusal(404, 'Photo not found')
    const change = { collection: 'artists', id, data: { photo }, req } as const
    // With a draft pending, the first reaches only the draft, so the second is for the public profile.
    await req.payload.update({ ...change, depth: 0 })
    await req.payload.db.updateOne({ ...change, returning: false })
  })
}
