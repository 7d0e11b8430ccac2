import type { PayloadRequest, Where } from 'payload'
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
 * never takes its place, and neither a customer's own song nor one of mourning.
 */
export async function featuredSampleId(
  req: PayloadRequest,
  chosen: string | null,
): Promise<string | null> {
  const shown = chosen && (await oldest(req, { id: { equals: chosen } }))
  return shown || oldest(req, { order: { exists: false }, occasion: { not_in: ['memorial'] } })
}
