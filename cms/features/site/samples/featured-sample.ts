import type { PayloadRequest, Where } from 'payload'
import { quietOccasions } from '../song-options/option-rows.ts'
import { PUBLIC_SAMPLES } from './public-samples.ts'

async function oldest(req: PayloadRequest, where: Where): Promise<string | null> {
  const { docs } = await req.payload.find({
    collection: 'samples',
    where: { and: [PUBLIC_SAMPLES, where] },
    sort: 'createdAt',
    select: {},
    limit: 1,
    req,
  })
  return docs[0]?.id ?? null
}

/**
 * The song on the first screen. Unless staff have chosen one it is the oldest, so that a new sample
 * never takes its place, and neither a customer's own song nor one for a quiet occasion.
 */
export async function featuredSampleId(
  req: PayloadRequest,
  chosen: string | null,
): Promise<string | null> {
  const shown = chosen && (await oldest(req, { id: { equals: chosen } }))
  if (shown) return shown
  const quiet = (await quietOccasions(req)).map((key) => ({ occasion: { not_equals: key } }))
  return oldest(req, { and: [{ order: { exists: false } }, ...quiet] })
}
